package dtlab.teavm;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** The files that libraries read from their own jars, which TeaVM must put in the script. It finds this as a service. */
public final class LibraryResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return new String[] {"org/commonmark/internal/util/entities.txt"};
    }
}
