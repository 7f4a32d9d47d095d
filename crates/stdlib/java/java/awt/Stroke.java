package java.awt;

public interface Stroke {}
