package java.util.stream;

import ark.internal.*;
import java.util.*;
import java.util.function.*;

interface StreamMethods {
    $Stream$ filter($Predicate$ test);
    $Stream$ distinct();
    $Stream$ sorted();
    $Stream$ peek($Consumer$ action);
    $Stream$ limit(long count);
    $Stream$ skip(long count);
    $Stream$ takeWhile($Predicate$ test);
    $Stream$ dropWhile($Predicate$ test);
    void forEach($Consumer$ action);
    void forEachOrdered($Consumer$ action);
    $Storage$[] toArray();
    $element$ reduce($element$ identity, $BinaryOperator$ combine);
    $Optional$ reduce($BinaryOperator$ combine);
    long count();
    boolean anyMatch($Predicate$ test);
    boolean allMatch($Predicate$ test);
    boolean noneMatch($Predicate$ test);
    $Optional$ findFirst();
    $Optional$ findAny();

    static <$Generic$> $Stream$ empty() {
        return of(($element$[]) new $Storage$[0]);
    }

    static <$Generic$> $Stream$ of($element$ element) {
        return of(($element$[]) new $Storage$[] { element });
    }

    static <$Generic$> $Stream$ of($element$... elements) {
        return Arrays.stream(elements);
    }

    static <$Generic$> $Stream$ iterate($element$ seed, $UnaryOperator$ step) {
        return iterate(seed, element -> true, step);
    }

    static <$Generic$> $Stream$ iterate($element$ seed, $Predicate$ hasNext, $UnaryOperator$ step) {
        return $Self$.iterate(seed, hasNext, step);
    }

    static <$Generic$> $Stream$ generate($Supplier$ supplier) {
        return $Self$.generate(supplier);
    }
}
