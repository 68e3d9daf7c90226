package dtlab.core.script.engine.love;

/** The LÖVE engine. */
public final class Love implements ScriptEngine {
    @Override
    public String name() { return "love"; }

    @Override
    public String title() { return "LÖVE"; }

    @Override
    public String language() { return "lua"; }

    @Override
    public int signs(String source) { return SourceLanguage.count(source, "love."); }

    @Override
    public EngineModel model() { return new LoveModel(); }

    /** The function's own dt; and else the timer's, which any line can read. */
    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        return Stream.concat(place.frameTimeNames().stream().filter(name -> !name.endsWith("getDelta")), Stream.of("love.timer.getDelta()"))
                .map(FrameTimeCode::of)
                .toList();
    }
}
