import java.io.*;
import java.math.*;
import java.security.MessageDigest;
import java.util.*;
import java.util.regex.*;
import java.util.zip.CRC32;

public class Main {
    public static void main(String[] args) throws Exception {
        for (String name : List.of("MD5", "SHA-1", "SHA-224", "SHA-256", "SHA-384", "SHA-512")) {
            MessageDigest digest = MessageDigest.getInstance(name);
            digest.update((byte) 1);
            digest.update(new byte[300], 7, 200);
            MessageDigest copy = (MessageDigest) digest.clone();
            System.out.println(HexFormat.of().formatHex(digest.digest(), 0, 8) + " " + digest.digest()[0] + " " + copy.digest(new byte[1])[0]);
        }
        CRC32 check = new CRC32();
        check.update(0x1f1);
        check.update(new byte[] {1, 2, 3}, 1, 2);
        check.update(new byte[0]);
        System.out.println(check.getValue());

        for (int length = 0; length < 5; length++) {
            byte[] bytes = Arrays.copyOf(new byte[] {-5, -1, 7, -30}, length);
            String padded = Base64.getEncoder().encodeToString(bytes), bare = Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
            System.out.println(padded + " " + bare + " " + Arrays.toString(Base64.getMimeDecoder().decode("\n" + padded))
                + Arrays.toString(Base64.getUrlDecoder().decode(bare)) + Base64.getMimeEncoder(4, new byte[] {'|'}).encodeToString(bytes));
        }
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        new DataOutputStream(written).writeUTF("a\0é€");
        System.out.println(Arrays.toString(written.toByteArray()));

        List<BigInteger> edges = new ArrayList<>();
        for (int bits : new int[] {0, 31, 32, 61, 62, 63, 64, 127}) for (int by = -1; by <= 0; by++) {
            edges.add(BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(by)));
            edges.add(BigInteger.ONE.shiftLeft(bits).negate().add(BigInteger.valueOf(by)));
        }
        StringBuilder all = new StringBuilder();
        for (BigInteger a : edges) for (BigInteger b : edges) {
            BigDecimal x = new BigDecimal(a, 1), y = new BigDecimal(b, 2);
            all.append(List.of(a.add(b), a.subtract(b), a.multiply(b), x.subtract(y), x.compareTo(y), x.precision()));
            for (RoundingMode mode : EnumSet.range(RoundingMode.UP, RoundingMode.HALF_EVEN)) if (b.signum() != 0) all.append(x.divide(y, 0, mode));
        }
        for (int digits = 0; digits < 400; digits++) {
            BigDecimal power = BigDecimal.TEN.pow(digits);
            all.append(power.precision()).append(power.subtract(BigDecimal.ONE).precision());
        }
        for (int exponent = -99; exponent < 100; exponent++) for (RoundingMode mode : List.of(RoundingMode.HALF_UP, RoundingMode.DOWN, RoundingMode.UP))
            all.append(new BigDecimal("1.0371").pow(exponent, new MathContext(4, mode)));
        System.out.println(all.length() + " " + all.toString().hashCode());

        for (String pattern : List.of("(?:b|é)+c", "(a{2,3})(\\w)", "x*$", "\\d+?\\.", "(?i)B", "[^a-z]{2}"))
            System.out.println(Pattern.compile(pattern).matcher("aaaab éébc 12.5 x").replaceAll("<$0>"));
        System.out.println(String.format("%-4s|%+,08d|% d|%(.1f|%#x|%<d", "a", 1234, 5, -1.25, 255));
    }
}
