package dtlab.core.time;

import dtlab.core.math.CompensatedSum;
import dtlab.core.math.Instants;
import dtlab.core.text.Numbers;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;

/** Like JavaScript's Date: whole milliseconds, and anyone may set it. So dt can be 0, or negative. */
final class WallClock implements Clock {
    private final ClockJump[] jumps;
    private final CompensatedSum offset = new CompensatedSum();
    private double offsetSize;
    private int jumpsPassed;
    private double previousMillis;

    WallClock(double uptime, List<ClockJump> jumps) {
        this.jumps =
                jumps.stream().sorted(Comparator.comparingDouble(ClockJump::at)).toArray(ClockJump[]::new);
        // Whole milliseconds of uptime cancel in every difference; keeping them would only cost digits.
        offset.add(new BigDecimal(Numbers.exact(uptime))
                .remainder(new BigDecimal("0.001"))
                .doubleValue());
    }

    @Override
    public double measure(double lengthSeconds, double endSeconds) {
        while (jumpsPassed < jumps.length && !Instants.reached(jumps[jumpsPassed].at(), endSeconds)) {
            offsetSize += Math.abs(jumps[jumpsPassed].by());
            offset.add(jumps[jumpsPassed++].by());
        }
        double slack = (endSeconds + offsetSize) * Instants.SLACK;
        double millis = Math.floor((endSeconds + offset.value() + slack) * 1000);
        double raw = (millis - previousMillis) / 1000;
        previousMillis = millis;
        return raw;
    }
}
