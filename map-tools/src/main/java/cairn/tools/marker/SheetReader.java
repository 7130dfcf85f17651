package cairn.tools.marker;

import static java.util.stream.Collectors.joining;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.client.FileKind;
import cairn.tools.cli.Failure;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads a table of markers as spreadsheets save it: with commas, semicolons or tabs, with or without a title above the
 * header, and with the columns in any order and letter case.
 */
final class SheetReader {
    /** The columns that Cairn reads. Any other is the keeper's own, and is passed over. */
    enum Column {
        ID("id"),
        NAME("name"),
        SEGMENT("segment"),
        X("x"),
        Y("y"),
        COLOR("color", "colour"),
        ICON("icon"),
        TIME("time");

        private final ImmutableList<String> headers;

        Column(String... headers) {
            this.headers = ImmutableList.copyOf(headers);
        }
    }

    /** One row, without its blank cells. */
    record Row(long line, Map<Column, String> cells) {
        Optional<String> get(Column column) {
            return Optional.ofNullable(cells.get(column));
        }

        /** A whole number, also as a spreadsheet formats one: {@code 1,250}, {@code 1 250}, {@code 1250.00}, {@code (340)}. */
        Optional<Integer> number(Column column) {
            return get(column)
                    .map(cell -> wholeNumber(cell)
                            .orElseThrow(() -> new Failure(
                                    column.headers.get(0) + " is \"" + cell + "\", which is not a whole number")));
        }
    }

    private static final int MAX_BYTES = 64 << 20;
    private static final int MAX_TITLE_LINES = 50;
    private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.anyOf("\ufeff\u001a\u200b"));

    private SheetReader() {}

    static Optional<Integer> wholeNumber(String cell) {
        return Optional.ofNullable(Ints.tryParse(cell)).or(() -> formattedNumber(cell));
    }

    private static Optional<Integer> formattedNumber(String cell) {
        String digits = CharMatcher.whitespace()
                .or(CharMatcher.anyOf("'\u2019#+"))
                .removeFrom(Normalizer.normalize(cell, Normalizer.Form.NFKC))
                .replace('\u2212', '-')
                .replaceFirst("^\\((.*)\\)$", "-$1")
                .replaceFirst("^(.*)-$", "-$1")
                .replaceFirst("[.,]0{1,2}$", "");
        if (digits.matches("-?(\\d{1,9}|[1-9]\\d{0,2}([.,]\\d{3}){1,2})")) {
            return Optional.of(Integer.parseInt(CharMatcher.anyOf(".,").removeFrom(digits)));
        }
        // Scientific notation counts only if it spells out every digit: 1.25E+03 may have been 1254.
        return Optional.of(digits.replace(',', '.'))
                .filter(number -> number.matches("-?\\d(\\.\\d{1,20})?[eE]0?[0-8]"))
                .map(BigDecimal::new)
                .filter(number ->
                        number.scale() >= 0 && number.stripTrailingZeros().scale() <= 0)
                .map(BigDecimal::intValue);
    }

    static List<Row> read(Path file, Charset encoding) {
        String text = decode(file, encoding);
        List<String> top = text.lines().limit(MAX_TITLE_LINES).toList();
        for (int line = 0; line < top.size(); line++) {
            for (char separator : ",;\t|".toCharArray()) {
                Map<Column, Integer> columns = columnsOf(Splitter.on(separator).splitToList(top.get(line)));
                if (columns.size() > 1 && (columns.containsKey(Column.NAME) || columns.containsKey(Column.ID))) {
                    return rows(file, text, line + 1, separator);
                }
            }
        }
        throw new Failure(file
                + " has no header row with columns such as id, name, x and y; 'cairn map markers --csv' writes one");
    }

    private static String decode(Path file, Charset encoding) {
        if (FileKind.isDatabaseInUse(file)) {
            throw new Failure(file + " is a database, and not a table of markers");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new Failure(file + " is larger than " + (MAX_BYTES >> 20) + " MB");
            }
            // Excel's "Unicode text", and what Windows PowerShell's > writes, name their encoding in this way.
            boolean isUtf16 = bytes.length > 1 && (bytes[0] & bytes[1]) == (byte) 0xfe && bytes[0] != bytes[1];
            return (isUtf16 ? StandardCharsets.UTF_16 : encoding)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new Failure(file + " is not text in " + encoding
                    + "; save it as \"CSV UTF-8\", or give its --encoding, such as windows-1252");
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    private static Map<Column, Integer> columnsOf(List<String> headers) {
        List<String> words = headers.stream()
                .map(header ->
                        BLANK.or(CharMatcher.anyOf("\"'")).trimFrom(header).toLowerCase(Locale.ROOT))
                .toList();
        Map<Column, Integer> columns = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            IntStream.range(0, words.size())
                    .filter(i -> column.headers.contains(words.get(i)))
                    .findFirst()
                    .ifPresent(i -> columns.put(column, i));
        }
        return columns;
    }

    private static List<Row> rows(Path file, String text, int headerLine, char separator) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .build();
        String table = text.lines().skip(headerLine - 1).collect(joining("\n"));
        try (CSVParser parser =
                CSVParser.parse(BLANK.and(CharMatcher.isNot('\t')).trimFrom(table), format)) {
            Iterator<CSVRecord> records = parser.iterator();
            List<String> headers = records.next().toList();
            Map<Column, Integer> columns = columnsOf(headers);
            List<Row> rows = new ArrayList<>();
            while (records.hasNext()) {
                List<String> cells =
                        records.next().stream().map(BLANK::trimFrom).toList();
                long line = headerLine - 1 + parser.getCurrentLineNumber();
                if (cells.stream().skip(headers.size()).anyMatch(cell -> !cell.isEmpty())) {
                    throw new Failure(
                            file + ", line " + line + " has more cells than the header; put quotes round a name with \""
                                    + separator + "\" in it");
                }
                Row row = row(line, cells, columns);
                if (!row.cells().isEmpty() && !columnsOf(cells).equals(columns)) {
                    rows.add(row);
                }
            }
            return rows;
        } catch (IOException | UncheckedIOException e) {
            throw new Failure(file + " is not sound CSV", e);
        }
    }

    private static Row row(long line, List<String> cells, Map<Column, Integer> columns) {
        Map<Column, String> filled = new EnumMap<>(Column.class);
        columns.forEach((column, index) -> {
            if (index < cells.size() && !cells.get(index).isEmpty()) {
                filled.put(column, cells.get(index));
            }
        });
        return new Row(line, filled);
    }
}
