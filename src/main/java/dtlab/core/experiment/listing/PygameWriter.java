package dtlab.core.experiment.listing;

/** A whole program with its own loop. The scene's origin is in the middle of the window, and pygame's y points down. */
final class PygameWriter extends IndentedWriter {
    PygameWriter() {
        super("pygame", "python", "    ");
    }

    @Override
    String file(UpdatePlan plan) {
        return """
                import pygame

                pygame.init()
                screen = pygame.display.set_mode((1280, 720))
                clock = pygame.time.Clock()

                """
                + fields(plan.settings, "NAME = VALUE", "", IndentedWriter::snakeCase)
                + fields(plan.state, "NAME = VALUE", "", IndentedWriter::snakeCase)
                + "\nwhile not pygame.event.get(pygame.QUIT):\n"
                + (plan.names(false).contains("dt") ? "    dt = clock.tick() / 1000\n" : "    clock.tick()\n")
                + body(plan, 1)
                + """
                    screen.fill("black")
                    screen.fill("white", (640 + x, 360 - y, 32, 32))
                    pygame.display.flip()
                """;
    }

    @Override
    String function(String name) {
        return name.equals("floor") ? "int" : name;
    }

    @Override
    String declaration() {
        return "";
    }
}
