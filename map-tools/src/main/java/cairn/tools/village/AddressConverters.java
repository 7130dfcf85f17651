package cairn.tools.village;

import cairn.mapfile.fault.MapException;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.upload.MapperAddress;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads addresses on the command line. With any other exception, picocli would print the text and its secret. */
final class AddressConverters {
    static final class Postgres implements ITypeConverter<PostgresAddress> {
        @Override
        public PostgresAddress convert(String typed) {
            return parse(typed, PostgresAddress::parse);
        }
    }

    static final class Mapper implements ITypeConverter<MapperAddress> {
        @Override
        public MapperAddress convert(String typed) {
            return parse(typed, MapperAddress::parse);
        }
    }

    private AddressConverters() {}

    private static <T> T parse(String typed, Function<String, T> parser) {
        try {
            return parser.apply(typed);
        } catch (MapException malformed) {
            throw new TypeConversionException(malformed.getMessage());
        }
    }
}
