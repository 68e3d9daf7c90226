package dtlab.web.course;

/** The course's icons, as paths for {@link Dom#icon}. */
final class Icons {
    static final String RIGHT = "M5 13l5 5L19 7";
    static final String WRONG = "M6 6l12 12M18 6L6 18";
    static final String OPEN = "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0";
    static final String BOOKMARK = "M7 4h10v16l-5-4l-5 4z";
    static final String PLAY = "M8 5l11 7l-11 7z";
    static final String LIST = "M5 7h14M5 12h14M5 17h14";
    static final String RESET = "M5 4v5h5M5 9a8 8 0 1 1 0 6";
    static final String COPY = "M9 9h10v11H9zM5 15V4h10";

    private Icons() {}
}
