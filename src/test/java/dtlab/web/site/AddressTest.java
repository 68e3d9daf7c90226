package dtlab.web.site;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
    @ParameterizedTest
    @CsvSource({
        "#lab, LAB, '', 0",
        "#fps=30&clamp=1/15, LAB, '', 2",
        "#example=judder&fps=30, LAB, judder, 1",
        "#lessons, LESSONS, '', 0",
        "#lesson=5, LESSONS, 5, 0",
        "#search=%E7%A9%BF%20a%26b, EXAMPLES, 穿 a&b, 0",
        "#game=block-dash&params.cure=1, GAMES, block-dash, 1",
        "#check, CHECK, '', 0"
    })
    void anAddressIsWrittenAsItWasRead(String link, Section section, String item, int settings) {
        Address address = Address.parse(link);
        assertEquals(
                List.of(section, item, settings),
                List.of(address.section(), address.item(), address.settings().size()));
        assertEquals(link, address.link());
    }

    @Test
    void theScreenMayFollowItsSettings() {
        assertEquals(new Address(Section.LAB, "judder", List.of("fps=30")), Address.parse("#fps=30&example=judder"));
    }
}
