package dtlab.core.experiment.listing;

/** Plain JavaScript for a page with a canvas. The scene's origin is in its middle, and its y points down. */
final class BrowserWriter extends ScriptWriter {
    BrowserWriter() {
        super("browser", "javascript", "  ");
    }

    @Override
    String title() {
        return language().title();
    }

    @Override
    String file(UpdatePlan plan) {
        boolean readsDt = plan.names(false).contains("dt");
        String measuring = "  " + (plan.names(true).contains("dt") ? "let" : "const")
                + " dt = (now - last) / 1000;\n  last = now;\n";
        return """
                const canvas = document.querySelector('canvas');
                const pen = canvas.getContext('2d');

                """
                + fields(plan.settings, "let NAME = VALUE;", "", name -> name)
                + fields(plan.state, "let NAME = VALUE;", "", name -> name)
                + (readsDt
                        ? "let last = performance.now();\n\nfunction frame(now) {\n" + measuring
                        : "\nfunction frame() {\n")
                + body(plan, 1)
                + """
                  pen.reset();
                  pen.translate(canvas.width / 2, canvas.height / 2);
                  pen.fillRect(x, -y, 32, 32);
                  requestAnimationFrame(frame);
                }
                requestAnimationFrame(frame);
                """;
    }
}
