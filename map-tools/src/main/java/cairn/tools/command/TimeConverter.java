package cairn.tools.command;

import cairn.mapfile.query.TypedTime;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option's date or age, in this computer's time zone. */
public final class TimeConverter implements ITypeConverter<Instant> {
    @Override
    public Instant convert(String typed) {
        try {
            return TypedTime.parse(typed, Clock.system(ZoneId.systemDefault()));
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
