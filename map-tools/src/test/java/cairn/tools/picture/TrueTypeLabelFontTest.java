package cairn.tools.picture;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TrueTypeLabelFontTest {
    private final TrueTypeLabelFont font = new TrueTypeLabelFont();

    @Test
    void lettersLeaveInkAndBlanksNone() {
        assertThat(font.coverage("Жук"))
                .hasSize(font.width("Жук") * font.height())
                .contains(0xff);
        assertThat(font.coverage("Жук")).isNotEqualTo(font.coverage("Лук"));
        assertThat(font.coverage(" \n")).containsOnly(0);
        assertThat(font.coverage("")).isEmpty();
    }

    @Test
    void anAccentSitsOnItsLetterHoweverItIsEncoded() {
        assertThat(font.coverage("a\u0301")).isEqualTo(font.coverage("á")).isNotEqualTo(font.coverage("a"));
    }
}
