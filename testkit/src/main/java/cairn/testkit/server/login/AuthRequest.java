package cairn.testkit.server.login;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import java.util.HashMap;
import java.util.Map;

/** One request to the login server, in today's form or in the positional one that clients sent before mid-2026. */
record AuthRequest(String command, Map<String, Tto> arguments) {
    static AuthRequest read(ByteReader in) {
        String command = in.str();
        Map<String, Tto> arguments = new HashMap<>();
        if (command.endsWith("*")) {
            while (in.hasRemaining()) {
                arguments.put(in.str(), Tto.read(in));
            }
            return new AuthRequest(command.substring(0, command.length() - 1), arguments);
        }
        switch (command) {
            case "pwdata" -> arguments.put("user", Tto.of(in.str()));
            case "pw", "token" -> {
                arguments.put("user", Tto.of(in.str()));
                arguments.put(command.equals("pw") ? "phash" : "token", Tto.Bytes.of(in.rest()));
            }
            case "mktoken" -> {
                for (Tto item : Tto.readList(in)) {
                    Tto.Items pair = item.as(Tto.Items.class);
                    arguments.put(pair.get(0).asText(), pair.get(1));
                }
            }
            default -> {}
        }
        return new AuthRequest(command, arguments);
    }

    String user() {
        return arguments.getOrDefault("user", Tto.NIL).asText();
    }

    /** Empty if the request leaves them out. */
    byte[] bytes(String key) {
        return arguments.getOrDefault(key, Tto.Bytes.EMPTY).as(Tto.Bytes.class).toArray();
    }
}
