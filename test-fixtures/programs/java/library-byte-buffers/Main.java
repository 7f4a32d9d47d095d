import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

public class Main {
    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException failure) {
            System.out.println(failure instanceof IndexOutOfBoundsException ? "bounds" : failure.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            byte[] bytes = new byte[33];
            ByteBuffer buffer = ByteBuffer.wrap(bytes, 3, 29).slice().order(order);
            int before = bytes[4];
            buffer.put((byte) 1).putShort((short) -2).putChar('\uf234').putInt(-70000).putLong(-5L << 33).putFloat(-1.5f).putDouble(0.1);
            System.out.println(before + " " + bytes[4] + " " + Arrays.toString(bytes));
            for (ByteBuffer view : List.of(buffer.flip(), buffer.asReadOnlyBuffer().order(order))) {
                System.out.print(view.get() + " " + view.getShort() + " " + (int) view.getChar() + " " + view.getInt());
                System.out.println(" " + view.getLong() + " " + view.getFloat() + " " + view.getDouble());
            }
            int first = buffer.getInt(0);
            bytes[5] = 9;
            System.out.println(first + " " + buffer.getInt(0));
            attempt(() -> buffer.getLong(22));
            attempt(() -> buffer.putShort(28, (short) 1));
            attempt(() -> buffer.putInt(1));
            attempt(() -> buffer.position(0).get(new byte[4], 2, 3));
            System.out.println(buffer.position() + " " + buffer.position(5).compact().position() + " " + Arrays.toString(bytes));
        }
    }
}
