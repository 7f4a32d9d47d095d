package java.util;

import java.util.function.*;

public interface PrimitiveIterator<T, C> extends Iterator<T> {
    void forEachRemaining(C action);

    // repeat for int long double
    interface Of$Prim$ extends PrimitiveIterator<$Box$, $Prim$Consumer> {
        $prim$ next$Prim$();

        @Override
        default $Box$ next() {
            return next$Prim$();
        }

        @Override
        default void forEachRemaining($Prim$Consumer action) {
            while (hasNext()) action.accept(next$Prim$());
        }
    }
    // end repeat
}
