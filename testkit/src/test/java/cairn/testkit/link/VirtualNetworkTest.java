package cairn.testkit.link;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.wire.Network;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class VirtualNetworkTest {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final int SENT = 5000;

    @Test
    void aPerfectLinkDeliversEverythingOnceAndInOrder() throws IOException {
        assertThat(arrivals(LinkFaults.NONE, 1)).hasSize(SENT).isSorted();
    }

    @Test
    void aBadLinkLosesRepeatsAndReordersAtItsRates() throws IOException {
        List<Integer> arrived = arrivals(LinkFaults.BAD, 1);
        int distinct = Set.copyOf(arrived).size();

        assertThat(distinct).isBetween(3900, 4100);
        assertThat(arrived.size() - distinct).isBetween(340, 460);
        assertThat(arrived).isNotEqualTo(arrived.stream().sorted().toList());
        assertThat(arrived).isEqualTo(arrivals(LinkFaults.BAD, 1)).isNotEqualTo(arrivals(LinkFaults.BAD, 2));
    }

    @Test
    void aConnectedPortLearnsThatItsPeerHasClosed() throws IOException {
        var network = new VirtualNetwork(LinkFaults.NONE, 1);
        Network.Port server = network.listen(ANY_PORT, (datagram, from) -> {});
        var bounces = new AtomicInteger();
        Network.Port client = network.connect(server.address(), new Network.Receiver() {
            @Override
            public void receive(byte[] datagram, InetSocketAddress from) {}

            @Override
            public void unreachable() {
                bounces.incrementAndGet();
            }
        });

        server.close();
        client.send(new byte[1], server.address());
        network.advance(Duration.ofSeconds(1));

        assertThat(bounces).hasValue(1);
    }

    @Test
    void stepsShorterThanATickAddUp() {
        var network = new VirtualNetwork(LinkFaults.NONE, 1);
        var ticks = new AtomicInteger();
        network.drive(() -> ticks.incrementAndGet() < 5);

        for (int i = 0; i < 100; i++) {
            network.advance(Duration.ofMillis(3));
        }

        assertThat(network.now()).isEqualTo(30 * Network.TICK);
        assertThat(ticks).hasValue(5);
    }

    private static List<Integer> arrivals(LinkFaults faults, long seed) throws IOException {
        var network = new VirtualNetwork(faults, seed);
        List<Integer> arrived = new ArrayList<>();
        Network.Port server = network.listen(ANY_PORT, (datagram, from) -> arrived.add(Ints.fromByteArray(datagram)));
        Network.Port client = network.connect(server.address(), (datagram, from) -> {});
        for (int i = 0; i < SENT; i++) {
            client.send(Ints.toByteArray(i), server.address());
        }
        network.advance(Duration.ofSeconds(1));
        return arrived;
    }
}
