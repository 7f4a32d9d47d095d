package java.text;

public interface CharacterIterator extends Cloneable {
    char DONE = '\uffff';
    char setIndex(int index);
    int getIndex();
    int getBeginIndex();
    int getEndIndex();
    char current();
    char first();
    char last();
    char next();
    char previous();
}
