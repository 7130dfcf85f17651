package cairn.testkit.server.play;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.rules.PlayerCharacter;
import cairn.testkit.server.rules.Vitals;

/** Health, stamina, energy and speed. Each meter is set in another of the forms that the game allows. */
final class MeterWidgets {
    private static final Tto METER = Tto.of("meter");
    private static final Tto YELLOW = new Tto.Colour(0xffc000ff);
    private static final Tto RED = new Tto.Colour(0xff0000ff);
    private static final Tto BLUE = new Tto.Colour(0x4040ffff);
    private static final Tto GREEN = new Tto.Colour(0xa8ff40ff);
    private static final int UNSENT = -2;

    /** The speed of a character in a boat. */
    private static final int NO_SPEED = -1;

    private final PlayerCharacter character;
    private final RemoteUi ui;
    private final int healthMeter;
    private final int staminaMeter;
    private final int energyMeter;
    private final int speedPicker;
    private final OptionalWidget horseMeter;
    private int health = UNSENT;
    private int stamina = UNSENT;
    private int energy = UNSENT;
    private int speed;
    private int highestSpeed;

    MeterWidgets(PlayerCharacter character, RemoteUi ui, int gameWidget) {
        this.character = character;
        this.ui = ui;
        healthMeter = ui.create("im", gameWidget, METER, picture(ui, "hp"));
        staminaMeter = ui.create("im", gameWidget, METER, picture(ui, "stam"));
        energyMeter = ui.create("im", gameWidget, METER, picture(ui, "nrj"));
        speed = character.vitals().speed();
        highestSpeed = character.vitals().highestSpeed();
        speedPicker = ui.create("speedget", gameWidget, METER, Tto.of(speed), Tto.of(highestSpeed));
        horseMeter = new OptionalWidget(
                ui, () -> ui.create("im", gameWidget, METER, picture(ui, "häst"), Tto.of(60), YELLOW));
        ui.listen(
                speedPicker,
                "set",
                arguments -> character.vitals().setSpeed(arguments.get(0).asInt()));
        ui.tell(energyMeter, "set", Tto.of(character.vitals().energy()), GREEN);
        update();
    }

    void update() {
        Vitals vitals = character.vitals();
        if (health != vitals.health()) {
            health = vitals.health();
            // Hard health is drawn first, and soft health over it.
            ui.tell(healthMeter, "set", Tto.of(Vitals.FULL), YELLOW, Tto.of(health), RED);
            ui.tell(healthMeter, "tip", Tto.of("Health: " + health + "/" + Vitals.FULL + "/" + Vitals.FULL));
        }
        if (stamina != vitals.stamina()) {
            stamina = vitals.stamina();
            ui.tell(staminaMeter, "set", Tto.of((double) stamina / Vitals.FULL), BLUE);
            ui.tell(staminaMeter, "tip", Tto.of("Stamina: " + stamina + "%"));
        }
        if (energy != vitals.energy()) {
            energy = vitals.energy();
            ui.tell(energyMeter, "set", Tto.of(energy));
            ui.tell(energyMeter, "tip", Tto.of("Energy: " + 100 * energy + "%"));
        }
        boolean afloat = character.isInBoat();
        highestSpeed = tellIfChanged("max", highestSpeed, afloat ? NO_SPEED : vitals.highestSpeed());
        speed = tellIfChanged("cur", speed, afloat ? NO_SPEED : vitals.speed());
        horseMeter.setShown(!afloat && character.body().mount().isPresent());
    }

    private int tellIfChanged(String message, int before, int now) {
        if (now != before) {
            ui.tell(speedPicker, message, Tto.of(now));
        }
        return now;
    }

    private static Tto picture(RemoteUi ui, String meter) {
        return Tto.of(ui.idOf("gfx/hud/meter/" + meter));
    }
}
