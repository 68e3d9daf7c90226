package dtlab.window;

import dtlab.core.format.Examples;
import dtlab.core.format.ExperimentWriter;
import dtlab.core.text.Text;
import dtlab.io.capture.CaptureOptions;
import dtlab.io.document.OutsideFiles;
import dtlab.window.model.Prompts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Answers the monkey's file dialogs, always from one folder: with captures, bad files and whatever it has saved. */
final class MonkeyFiles implements Prompts {
    private final Path folder;
    private final Random random;
    private final List<Path> known = new ArrayList<>();

    MonkeyFiles(Path folder, Random random) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.random = random;
        var plain = new StringBuilder();
        var presentMon = new StringBuilder("Application,ProcessID,SwapChainAddress,MsBetweenPresents\n");
        var table = new StringBuilder("a,b\n");
        for (int i = 0; i < 600; i++) {
            double millis = i % 97 == 50 ? 180 : 10 + random.nextInt(12);
            plain.append(millis).append('\n');
            presentMon
                    .append(i % 3 == 0 ? "dwm.exe,1,0x1," : "game.exe,2,0x2,")
                    .append(millis)
                    .append('\n');
            table.append(i).append(',').append(millis).append('\n');
        }
        add("plain.txt", plain);
        add("presentmon.csv", presentMon);
        add("table.csv", table);
        add("broken.yaml", "lanes: [{loop: ");
        add("empty.yaml", "");
        add("good.yaml", ExperimentWriter.yaml(Examples.load("spiral")));
        add("console.log", plain.toString().replaceAll("(?m)^(?=.)", "[game] dt="));
        add("walker.gd", "extends Node2D\nfunc _process(delta):\n\tposition.x += 5\n");
        add("outside.yaml", "scene: run\nframes: {file: ../marks.txt}\n");
        add("long.yaml", "scene: free\nduration: 3600\nfps: 1000\nrule: |\n" + "  x += sin(x)\n".repeat(4000));
        add("work.json", "{\"format\": 1, \"answers\": [{}]}");
        add("lesson.md", "# Mine\n\n## Step\n\nIs $x^2$ right?\n\n[Run](good.yaml)\n\n- [x] Yes\n- [ ] No\n");
        known.add(folder.resolve("missing.yaml"));
    }

    private void add(String name, CharSequence text) throws IOException {
        known.add(Files.writeString(folder.resolve(name), text));
    }

    /** As an editor would, behind the window's back. */
    Path edit() {
        Path file = any();
        try {
            return Files.exists(file) ? Files.writeString(file, "\n", StandardOpenOption.APPEND) : file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path capture() {
        return folder.resolve("plain.txt");
    }

    Path any() {
        return known.get(random.nextInt(known.size()));
    }

    /** The extensions of the files that the window has written. */
    List<String> written() {
        return known.stream()
                .filter(Files::exists)
                .map(file -> String.valueOf(file.getFileName()))
                .filter(name -> name.startsWith("out."))
                .map(name -> name.substring("out.".length()))
                .sorted()
                .toList();
    }

    @Override
    public Unsaved askUnsaved(Text title) {
        int dice = random.nextInt(10);
        return dice == 0 ? Unsaved.SAVE : dice == 1 ? Unsaved.CANCEL : Unsaved.DISCARD;
    }

    @Override
    public Conflict askConflict(Path file, boolean offerSaveAs) {
        Conflict answer = List.of(Conflict.values()).get(random.nextInt(Conflict.values().length));
        return answer == Conflict.SAVE_AS && !offerSaveAs ? Conflict.CANCEL : answer;
    }

    @Override
    public boolean canInterrupt() {
        return true;
    }

    /** It is asked off the monkey's thread, so it throws no dice. */
    @Override
    public OutsideFiles.Answer askOutside(Path by, Path file) {
        return OutsideFiles.Answer.NO;
    }

    @Override
    public Optional<Path> askOpen() {
        return random.nextInt(8) == 0 ? Optional.empty() : Optional.of(any());
    }

    @Override
    public Optional<CaptureOptions> askColumn(Text problem, List<String> columns) {
        return random.nextInt(3) == 0
                ? Optional.empty()
                : Optional.of(new CaptureOptions(
                        "", columns.get(random.nextInt(columns.size())), random.nextInt(4) == 0 ? "s" : "ms"));
    }

    @Override
    public Optional<Path> askSave(String suggestedName) {
        int dice = random.nextInt(10);
        String name = "out" + suggestedName.substring(suggestedName.lastIndexOf('.'));
        if (dice < 2) {
            return dice == 0
                    ? Optional.empty()
                    : Optional.of(folder.resolve("no such folder").resolve(name));
        }
        Path file = folder.resolve(name);
        if (!known.contains(file)) {
            known.add(file);
        }
        return Optional.of(file);
    }
}
