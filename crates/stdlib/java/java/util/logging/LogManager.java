package java.util.logging;

public class LogManager {

    private static final LogManager INSTANCE = new LogManager();

    protected LogManager() {}

    public static LogManager getLogManager() {
        return INSTANCE;
    }

    public Logger getLogger(String name) {
        return name.isEmpty() ? Logger.getLogger(name) : Logger.LOGGERS.get(name);
    }

    public void reset() {
        Logger root = getLogger("");
        for (Logger logger : Logger.LOGGERS.values()) {
            for (Handler handler : logger.getHandlers()) {
                logger.removeHandler(handler);
                handler.close();
            }
            logger.setLevel(logger == root ? Level.INFO : null);
        }
    }
}
