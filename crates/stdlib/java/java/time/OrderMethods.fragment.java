package java.time;

class OrderMethods {

    public boolean isBefore($This$ other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter($This$ other) {
        return compareTo(other) > 0;
    }

    public boolean isEqual($This$ other) {
        return compareTo(other) == 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof $This$ same && isEqual(same);
    }
}
