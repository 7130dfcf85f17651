package cairn.session.internal.wire;

import static cairn.session.internal.wire.Nanos.MILLISECOND;
import static cairn.session.internal.wire.Nanos.SECOND;
import static cairn.session.internal.wire.Vectors.hex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ReliableStreamTest {
    private final List<byte[]> sent = new ArrayList<>();
    private final ReliableStream stream = new ReliableStream(out -> sent.add(out.toByteArray()), 0);

    @Test
    void resendsOnTheGamesSchedule() {
        stream.send(numbered(1));
        var times = new ArrayList<Integer>();
        for (int millis = 0; millis < 9000; millis += 10) {
            stream.tick(millis * MILLISECOND);
            if (sent.size() > times.size()) {
                times.add(millis);
            }
        }
        assertThat(times).containsExactly(0, 80, 280, 480, 1100, 1720, 2340, 2960, 3580, 4200, 6200, 8200);
        assertThat(stream.isLost(29 * SECOND)).isFalse();
        assertThat(stream.isLost(30 * SECOND)).isTrue();
    }

    @Test
    void acknowledgesAfterAMomentAndAgainForARepeat() {
        assertThat(receive("000001aa", 0)).hasSize(1);
        stream.tick(29 * MILLISECOND);
        assertThat(sent).isEmpty();
        stream.tick(30 * MILLISECOND);

        assertThat(receive("000001aa", SECOND)).isEmpty();
        stream.tick(2 * SECOND);
        assertThat(sent).containsExactly(hex("020000"), hex("020000"));
    }

    @Test
    void aMessageCutShortCostsOnlyItself() {
        assertThat(receive("0000" + "810100aa" + "81ff00bb", 0))
                .extracting(Message::type)
                .containsExactly(1, 0x7f);
        assertThat(receive("0200" + "81ff", 0)).extracting(Message::type).containsExactly(0x7f);
        assertThat(receive("0300" + "02cc", 0)).extracting(Message::type).containsExactly(2);
    }

    @Test
    void holdsAMegabyteOfEarlyMessagesAtMost() {
        for (int number = 1; number < 100; number++) {
            assertThat(stream.receive(
                            new ByteReader(new ByteWriter()
                                    .u16(number)
                                    .u8(1)
                                    .bytes(new byte[1 << 15])
                                    .toByteArray()),
                            0))
                    .isEmpty();
        }
        assertThat(receive("000001", 0)).hasSize(1 + 32);
    }

    @Property(seed = "3", tries = 20)
    void deliversOnceAndInOrderOverABadLink(@ForAll long seed, @ForAll boolean packed) {
        assertThat(carry(300, packed ? 100 : 0, new Random(seed)))
                .isEqualTo(IntStream.range(0, 300).boxed().toList());
    }

    @Test
    void numbersWrapAround() {
        assertThat(carry(70_000, 1000, new Random(1)))
                .isEqualTo(IntStream.range(0, 70_000).boxed().toList());
    }

    @Property(seed = "4", tries = 50)
    void fragmentsComeTogetherAgain(@ForAll @IntRange(max = 5000) int length) {
        var payload = new byte[length];
        new Random(length).nextBytes(payload);
        var fragments = new Fragments();
        List<Message> parts = Fragments.split(Message.of(6, new ByteWriter().bytes(payload)));

        assertThat(parts).allMatch(part -> part.payload.length <= 1 + Datagram.PAYLOAD_BYTES);
        assertThat(
                        parts.size() == 1
                                ? parts.stream()
                                : parts.stream().flatMap(part -> fragments.add(part.reader()).stream()))
                .extracting(Message::type, whole -> whole.payload)
                .containsExactly(tuple(6, payload));
    }

    @Test
    void strayAndEndlessFragmentsCostOnlyTheirMessage() {
        var fragments = new Fragments();
        assertThatThrownBy(() -> fragments.add(new ByteReader(hex("81aa")))).hasMessageContaining("no message");

        assertThat(fragments.add(new ByteReader(hex("01")))).isEmpty();
        byte[] middle = hex("80" + "00".repeat(60_000));
        assertThatThrownBy(() -> IntStream.range(0, 20)
                        .forEach(i -> assertThat(fragments.add(new ByteReader(middle)))
                                .isEmpty()))
                .hasMessageContaining("longer than");

        assertThat(fragments.add(new ByteReader(hex("02aa")))).isEmpty();
        assertThat(fragments.add(new ByteReader(hex("81bb"))).orElseThrow().payload)
                .isEqualTo(hex("aabb"));
    }

    /** Sends numbered messages over a link that loses, repeats and reorders, and returns the numbers that arrive. */
    private static List<Integer> carry(int count, int packedBytes, Random random) {
        var inFlight = new ArrayList<byte[]>();
        Consumer<ByteWriter> link = out -> inFlight.addAll(Collections.nCopies(random.nextInt(3), out.toByteArray()));
        var sender = new ReliableStream(link, packedBytes);
        var receiver = new ReliableStream(link, packedBytes);
        IntStream.range(0, count).forEach(number -> sender.send(numbered(number)));
        var arrived = new ArrayList<Integer>();
        for (long now = 0; !sender.isConfirmed(); now += 30 * MILLISECOND) {
            assertThat(now).isLessThan(3600 * SECOND);
            sender.tick(now);
            receiver.tick(now);
            Collections.shuffle(inFlight, random);
            while (!inFlight.isEmpty() && random.nextInt(20) != 0) {
                var in = new ByteReader(inFlight.remove(inFlight.size() - 1));
                if (in.u8() == Datagram.ACK) {
                    sender.receiveAck(in);
                } else {
                    receiver.receive(in, now)
                            .forEach(message -> arrived.add(message.reader().i32()));
                }
            }
        }
        return arrived;
    }

    private List<Message> receive(String body, long now) {
        return stream.receive(new ByteReader(hex(body)), now);
    }

    private static Message numbered(int number) {
        return Message.of(Message.TO_WIDGET, new ByteWriter().i32(number));
    }
}
