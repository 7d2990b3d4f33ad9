<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>bellbird::Text</name>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln example(s), where the largest class has %2</source>
        <translation>
            <numerusform>&quot;%1&quot; has %Ln example, where the largest class has %2</numerusform>
            <numerusform>&quot;%1&quot; has %Ln examples, where the largest class has %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s)</source>
        <translation>
            <numerusform>%n channel</numerusform>
            <numerusform>%n channels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slice(s) with the rest of their songs</source>
        <translation>
            <numerusform>%n slice with the rest of their songs</numerusform>
            <numerusform>%n slices with the rest of their songs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeated recording(s) with the originals</source>
        <translation>
            <numerusform>%n repeated recording with the originals</numerusform>
            <numerusform>%n repeated recordings with the originals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept together, in %n group(s): %1.</source>
        <translation>
            <numerusform>Kept together, in %n group: %1.</numerusform>
            <numerusform>Kept together, in %n groups: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The data has no track or row for %Ln edit(s).</source>
        <translation>
            <numerusform>The data has no track or row for %Ln edit.</numerusform>
            <numerusform>The data has no track or row for %Ln edits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it lacks %n column(s) of %1: %2</source>
        <translation>
            <numerusform>it lacks %n column of %1: %2</numerusform>
            <numerusform>it lacks %n columns of %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %L1 of the run&apos;s %Ln track(s).</source>
        <translation>
            <numerusform>Found %L1 of the run&apos;s %Ln track.</numerusform>
            <numerusform>Found %L1 of the run&apos;s %Ln tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sources or artists overlap between training and test for %n test track(s).</source>
        <translation>
            <numerusform>Sources or artists overlap between training and test for %n test track.</numerusform>
            <numerusform>Sources or artists overlap between training and test for %n test tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; features are less reliable for the %n track(s) shorter than %2 s.</source>
        <translation>
            <numerusform>The &quot;%1&quot; features are less reliable for the %n track shorter than %2 s.</numerusform>
            <numerusform>The &quot;%1&quot; features are less reliable for the %n tracks shorter than %2 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds mostly MIDI; %n audio file(s) passed over.</source>
        <translation>
            <numerusform>%1 holds mostly MIDI; %n audio file passed over.</numerusform>
            <numerusform>%1 holds mostly MIDI; %n audio files passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds mostly audio; %n MIDI file(s) passed over.</source>
        <translation>
            <numerusform>%1 holds mostly audio; %n MIDI file passed over.</numerusform>
            <numerusform>%1 holds mostly audio; %n MIDI files passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test set names %Ln track(s) of the data, which training leaves out.</source>
        <translation>
            <numerusform>The test set names %Ln track of the data, which training leaves out.</numerusform>
            <numerusform>The test set names %Ln tracks of the data, which training leaves out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no single file matches %Ln row(s), such as &quot;%1&quot;</source>
        <translation>
            <numerusform>no single file matches %Ln row, such as &quot;%1&quot;</numerusform>
            <numerusform>no single file matches %Ln rows, such as &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>more values than the %n attribute(s); text with spaces or commas needs quotation marks, and numbers a decimal point</source>
        <translation>
            <numerusform>more values than the %n attribute; text with spaces or commas needs quotation marks, and numbers a decimal point</numerusform>
            <numerusform>more values than the %n attributes; text with spaces or commas needs quotation marks, and numbers a decimal point</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>more cells than the %n column(s); put quotation marks around a cell that holds the separator</source>
        <translation>
            <numerusform>more cells than the %n column; put quotation marks around a cell that holds the separator</numerusform>
            <numerusform>more cells than the %n columns; put quotation marks around a cell that holds the separator</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row is too short: it needs %n value(s), then an ID</source>
        <translation>
            <numerusform>the row is too short: it needs %n value, then an ID</numerusform>
            <numerusform>the row is too short: it needs %n values, then an ID</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dataset&apos;s own protocol leaves out %Ln track(s).</source>
        <translation>
            <numerusform>The dataset&apos;s own protocol leaves out %Ln track.</numerusform>
            <numerusform>The dataset&apos;s own protocol leaves out %Ln tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n test track(s) the %1 is also in training.</source>
        <translation>
            <numerusform>For %n test track the %1 is also in training.</numerusform>
            <numerusform>For %n test tracks the %1 is also in training.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With group=none, training holds the same recording as %n test track(s).</source>
        <translation>
            <numerusform>With group=none, training holds the same recording as %n test track.</numerusform>
            <numerusform>With group=none, training holds the same recording as %n test tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cache in %1 holds %n result(s) in %2. Its limit is %3.</source>
        <translation>
            <numerusform>The cache in %1 holds %n result in %2. Its limit is %3.</numerusform>
            <numerusform>The cache in %1 holds %n results in %2. Its limit is %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained on %n track(s) and saved as %1</source>
        <translation>
            <numerusform>Trained on %n track and saved as %1</numerusform>
            <numerusform>Trained on %n tracks and saved as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n synthetic track(s) to %1</source>
        <translation>
            <numerusform>Wrote %n synthetic track to %1</numerusform>
            <numerusform>Wrote %n synthetic tracks to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote the features of %n track(s):</source>
        <translation>
            <numerusform>Wrote the features of %n track:</numerusform>
            <numerusform>Wrote the features of %n tracks:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n feature(s))</source>
        <translation>
            <numerusform>%1 (%n feature)</numerusform>
            <numerusform>%1 (%n features)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>, %n value(s)</source>
        <translation>
            <numerusform>, %n value</numerusform>
            <numerusform>, %n values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s).</source>
        <translation>
            <numerusform>%n feature.</numerusform>
            <numerusform>%n features.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n track(s), %1 long in all.</source>
        <translation>
            <numerusform>%n track, %1 long in all.</numerusform>
            <numerusform>%n tracks, %1 long in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The audit has %n finding(s).</source>
        <translation>
            <numerusform>The audit has %n finding.</numerusform>
            <numerusform>The audit has %n findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n note(s) to %1</source>
        <translation>
            <numerusform>Wrote %n note to %1</numerusform>
            <numerusform>Wrote %n notes to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln track(s)</source>
        <translation>
            <numerusform>%Ln track</numerusform>
            <numerusform>%Ln tracks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n class</numerusform>
            <numerusform>%n classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln without a label</source>
        <translation>
            <numerusform>%Ln without a label</numerusform>
            <numerusform>%Ln without a label</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation>
            <numerusform>%Ln feature</numerusform>
            <numerusform>%Ln features</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 kHz, %n channel(s)</source>
        <translation>
            <numerusform>%1, %2 kHz, %n channel</numerusform>
            <numerusform>%1, %2 kHz, %n channels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used in %Ln frame(s)</source>
        <translation>
            <numerusform>Used in %Ln frame</numerusform>
            <numerusform>Used in %Ln frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s). Zoom in to read short chords.</source>
        <translation>
            <numerusform>%Ln note. Zoom in to read short chords.</numerusform>
            <numerusform>%Ln notes. Zoom in to read short chords.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s), estimated from the sound. Zoom in to read short chords.</source>
        <translation>
            <numerusform>%Ln note, estimated from the sound. Zoom in to read short chords.</numerusform>
            <numerusform>%Ln notes, estimated from the sound. Zoom in to read short chords.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::EditActions</name>
    <message numerus="yes">
        <source>Choose a class for the %Ln selected item(s), or type a new one.</source>
        <translation>
            <numerusform>Choose a class for the %Ln selected item, or type a new one.</numerusform>
            <numerusform>Choose a class for the %Ln selected items, or type a new one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Editor</name>
    <message numerus="yes">
        <source>exclusion of %Ln item(s)</source>
        <translation>
            <numerusform>exclusion of %Ln item</numerusform>
            <numerusform>exclusion of %Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>inclusion of %Ln item(s)</source>
        <translation>
            <numerusform>inclusion of %Ln item</numerusform>
            <numerusform>inclusion of %Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>relabelling of %Ln item(s)</source>
        <translation>
            <numerusform>relabelling of %Ln item</numerusform>
            <numerusform>relabelling of %Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>restoring of %Ln label(s)</source>
        <translation>
            <numerusform>restoring of %Ln label</numerusform>
            <numerusform>restoring of %Ln labels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExperimentDialog</name>
    <message numerus="yes">
        <source>A sweep of %n run(s)</source>
        <translation>
            <numerusform>A sweep of %n run</numerusform>
            <numerusform>A sweep of %n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExperimentPage</name>
    <message numerus="yes">
        <source>A sweep of %n run(s)</source>
        <translation>
            <numerusform>A sweep of %n run</numerusform>
            <numerusform>A sweep of %n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::MapView</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dimension(s)</source>
        <translation>
            <numerusform>%Ln dimension</numerusform>
            <numerusform>%Ln dimensions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln track(s) left out</source>
        <translation>
            <numerusform>%Ln track left out</numerusform>
            <numerusform>%Ln tracks left out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::MemberGrid</name>
    <message numerus="yes">
        <source>%n ticked</source>
        <translation>
            <numerusform>%n ticked</numerusform>
            <numerusform>%n ticked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ReconstructionTab</name>
    <message numerus="yes">
        <source>%Ln atom(s) used</source>
        <translation>
            <numerusform>%Ln atom used</numerusform>
            <numerusform>%Ln atoms used</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunLibrary</name>
    <message numerus="yes">
        <source>%Ln stored run(s) cannot be read. The first: %1</source>
        <translation>
            <numerusform>%Ln stored run cannot be read. The first: %1</numerusform>
            <numerusform>%Ln stored runs cannot be read. The first: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunsView</name>
    <message numerus="yes">
        <source>Delete %Ln run(s) for good?</source>
        <translation>
            <numerusform>Delete %Ln run for good?</numerusform>
            <numerusform>Delete %Ln runs for good?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SweepView</name>
    <message numerus="yes">
        <source>%n point(s) failed. The first is %1: %2</source>
        <translation>
            <numerusform>%n point failed. The first is %1: %2</numerusform>
            <numerusform>%n points failed. The first is %1: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Workbench</name>
    <message numerus="yes">
        <source>Trained on %Ln track(s) and saved as %1</source>
        <translation>
            <numerusform>Trained on %Ln track and saved as %1</numerusform>
            <numerusform>Trained on %Ln tracks and saved as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n feature file(s) to %1</source>
        <translation>
            <numerusform>Wrote %n feature file to %1</numerusform>
            <numerusform>Wrote %n feature files to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s); the first: %1</source>
        <translation>
            <numerusform>%Ln problem; the first: %1</numerusform>
            <numerusform>%Ln problems; the first: %1</numerusform>
        </translation>
    </message>
</context>
</TS>
