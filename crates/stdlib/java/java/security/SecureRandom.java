package java.security;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Random;

/** Reads the system's source of randomness. */
public class SecureRandom extends Random {

    private static InputStream source;

    @Override
    protected int next(int bits) {
        return read() >>> (32 - bits);
    }

    private static synchronized int read() {
        try {
            if (source == null) source = new BufferedInputStream(new FileInputStream("/dev/urandom"));
            return new DataInputStream(source).readInt();
        } catch (IOException e) {
            throw new InternalError(e);
        }
    }

    public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
        return new SecureRandom();
    }
}
