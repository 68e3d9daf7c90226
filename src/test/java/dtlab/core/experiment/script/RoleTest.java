package dtlab.core.experiment.script;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoleTest {
    @ParameterizedTest
    @CsvSource({
        "transform.position.z, POSITION",
        "crate.x, POSITION",
        "level.y, POSITION",
        "p.x, POSITION",
        "stars[0].x, POSITION",
        "rect.centerx, POSITION",
        "camera_x, POSITION",
        "pos[1], POSITION",
        "body.velocity.y, NUMBER",
        "vx, NUMBER",
        "vX, NUMBER",
        "moveDirection.x, NUMBER",
        "index, NUMBER",
        "rotationSpeed, NUMBER",
        "timeScale, NUMBER",
        "fuel, NUMBER",
        "node.angle, ANGLE",
        "transform.eulerAngles.y, ANGLE",
        "xRotation, ANGLE",
        "rectangle.x, POSITION",
        "transform.localScale.x, SCALE",
        "zoom, SCALE",
        "modulate.a, ALPHA",
        "node.opacity, ALPHA"
    })
    void aNameTellsWhatAPlayerSees(String name, Role role) {
        assertEquals(role, Role.of(name));
    }
}
