package dtlab.web;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Marks a class whose tests use the {@link Browser}. They are skipped on a machine that has none. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@EnabledIf(value = "dtlab.web.Browser#isInstalled", disabledReason = "Chromium and chromedriver are not on the PATH")
@ExtendWith(BrowserTests.LeavePage.class)
public @interface BrowserTests {
    /** A page that went on playing would slow the other tests. */
    final class LeavePage implements AfterAllCallback {
        @Override
        public void afterAll(ExtensionContext context) {
            Browser.rest();
        }
    }
}
