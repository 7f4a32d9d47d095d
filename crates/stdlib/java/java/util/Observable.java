package java.util;

import java.util.concurrent.CopyOnWriteArrayList;

@Deprecated
public class Observable {

    private final CopyOnWriteArrayList<Observer> observers = new CopyOnWriteArrayList<>();
    private volatile boolean hasChanged;

    public Observable() {}

    public void addObserver(Observer observer) {
        observers.addIfAbsent(Objects.requireNonNull(observer));
    }

    public void deleteObserver(Observer observer) {
        observers.remove(observer);
    }

    public void deleteObservers() {
        observers.clear();
    }

    public int countObservers() {
        return observers.size();
    }

    protected void setChanged() {
        hasChanged = true;
    }

    protected void clearChanged() {
        hasChanged = false;
    }

    public boolean hasChanged() {
        return hasChanged;
    }

    public void notifyObservers() {
        notifyObservers(null);
    }

    public void notifyObservers(Object argument) {
        if (!hasChanged) return;
        clearChanged();
        for (Observer observer : List.copyOf(observers).reversed()) observer.update(this, argument);
    }
}
