package dtlab.export.formula;

import dtlab.core.text.InputError;
import java.util.concurrent.atomic.AtomicInteger;
import org.scilab.forge.jlatexmath.Char;
import org.scilab.forge.jlatexmath.CharFont;
import org.scilab.forge.jlatexmath.DefaultTeXFont;
import org.scilab.forge.jlatexmath.TeXFont;

/**
 * TeX's usual fonts, which stop a layout that asks them too much. The library lays some parts out twice, so the work
 * can double with each level of nesting, and it has no limit of its own.
 */
final class BudgetFont extends DefaultTeXFont {
    /** Boxes are measured in ems, but the space after a power is half a point, so the size must be a text's. */
    private static final float POINTS = 10;

    private static final int MOST_REQUESTS = 50_000;

    private final AtomicInteger requests;

    BudgetFont() {
        super(POINTS);
        requests = new AtomicInteger();
    }

    private BudgetFont(BudgetFont other) {
        super(POINTS, other.factor, other.isBold, other.isRoman, other.isSs, other.isTt, other.isIt);
        requests = other.requests;
    }

    private void count() {
        if (requests.incrementAndGet() > MOST_REQUESTS) {
            throw new InputError("prose.tex.complex");
        }
    }

    @Override
    public TeXFont copy() {
        count();
        return new BudgetFont(this);
    }

    @Override
    public Char getChar(CharFont character, int style) {
        count();
        return super.getChar(character, style);
    }

    @Override
    public float getAxisHeight(int style) {
        count();
        return super.getAxisHeight(style);
    }

    @Override
    public float getDefaultRuleThickness(int style) {
        count();
        return super.getDefaultRuleThickness(style);
    }
}
