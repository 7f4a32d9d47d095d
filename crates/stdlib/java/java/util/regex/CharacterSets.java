package java.util.regex;

import java.util.function.IntPredicate;

/** The named sets of characters. */
final class CharacterSets {

    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

    private CharacterSets() {}

    /** The union of the ranges that consecutive pairs of characters bound. */
    static IntPredicate ranges(String bounds) {
        return letter -> {
            for (int i = 0; i < bounds.length(); i += 2) if (
                letter >= bounds.charAt(i) && letter <= bounds.charAt(i + 1)
            ) return true;
            return false;
        };
    }

    static IntPredicate escape(int letter, boolean isUnicode) {
        return switch (letter) {
            case 'd' -> isUnicode ? Character::isDigit : ranges("09");
            case 's' -> isUnicode ? escape('h', false).or(escape('v', false)) : ranges("\t\r  ");
            case 'w' -> isUnicode ? named("L").or(named("M")).or(named("Nd")).or(named("Pc")) : ranges("azAZ09__");
            case 'h' -> unit -> unit == '\t' || (Character.isSpaceChar(unit) && unit != 0x2028 && unit != 0x2029);
            case 'v' -> ranges("\n\r\u0085\u0085\u2028\u2029");
            case 'D', 'S', 'W', 'H', 'V' -> escape(letter | 0x20, isUnicode).negate();
            default -> null;
        };
    }

    static IntPredicate named(String name) {
        return switch (name) {
            case "Lower" -> ranges("az");
            case "Upper" -> ranges("AZ");
            case "ASCII" -> ranges("\0\177");
            case "Alpha" -> ranges("azAZ");
            case "Digit" -> ranges("09");
            case "Alnum" -> ranges("azAZ09");
            case "Punct" -> ranges("!/:@[`{~");
            case "Graph" -> ranges("!~");
            case "Print" -> ranges(" ~");
            case "Blank" -> ranges("  \t\t");
            case "Cntrl" -> ranges("\0\37\177\177");
            case "XDigit" -> ranges("09afAF");
            case "Space" -> escape('s', false);
            case "javaLowerCase", "IsLowercase" -> Character::isLowerCase;
            case "javaUpperCase", "IsUppercase" -> Character::isUpperCase;
            case "javaWhitespace", "IsWhite_Space" -> Character::isWhitespace;
            case "javaLetter", "IsLetter" -> Character::isLetter;
            case "IsAlphabetic" -> Character::isAlphabetic;
            case "javaDigit", "IsDigit" -> Character::isDigit;
            case "javaLetterOrDigit" -> Character::isLetterOrDigit;
            case "IsPunctuation" -> named("P");
            case "InCombiningDiacriticalMarks" -> ranges("\u0300\u036f");
            default -> category(name.startsWith("Is") ? name.substring(2) : name);
        };
    }

    private static IntPredicate category(String name) {
        boolean exists =
            !name.isEmpty() && name.length() <= 2 && Character.isUpperCase(name.charAt(0)) && CATEGORIES.contains(name);
        return exists ? letter -> CATEGORIES.startsWith(name, 2 * Character.getType(letter)) : null;
    }
}
