package cairn.tools.marker;

import cairn.mapfile.palette.Color;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import java.util.HexFormat;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A colour as people write it. */
final class TypedColor implements ITypeConverter<Color> {
    private static final ImmutableMap<String, String> NAMED = ImmutableMap.of(
            "red", "ff0000",
            "orange", "ff8000",
            "yellow", "ffff00",
            "green", "00c000",
            "cyan", "00ffff",
            "blue", "0060ff",
            "purple", "a000ff",
            "pink", "ff80c0",
            "white", "ffffff",
            "black", "000000");

    @Override
    public Color convert(String typed) {
        String word = typed.strip().toLowerCase(Locale.ROOT).replaceFirst("^#", "");
        String digits = NAMED.getOrDefault(word, word);
        if (typed.strip().startsWith("#") && digits.length() == 3) {
            digits = digits.replaceAll("\\w", "$0$0");
        }
        if (!digits.matches("[0-9a-f]{6}([0-9a-f]{2})?")) {
            throw new TypeConversionException(
                    "'" + typed + "' is not a colour; give RRGGBB or one of " + String.join(", ", NAMED.keySet()));
        }
        return Color.ofRgba(HexFormat.fromHexDigits(Strings.padEnd(digits, 8, 'f')));
    }
}
