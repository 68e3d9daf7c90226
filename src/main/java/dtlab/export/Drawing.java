package dtlab.export;

import dtlab.draw.Surface;
import java.util.function.Consumer;

/** A picture that can be painted on any surface, in units that each format scales to its own size. */
public record Drawing(double width, double height, Consumer<Surface> painter) {}
