package dtlab.core.player.lms;

/** The SCORM 1.2 run-time of an LMS, after {@code LMSInitialize}. No call throws. */
public interface LmsApi {
    /** {@code LMSGetValue}; empty if the LMS has no such value. */
    String get(String element);

    /** {@code LMSSetValue}. This and the calls below say whether they succeeded. */
    boolean set(String element, String value);

    boolean commit();

    boolean finish();
}
