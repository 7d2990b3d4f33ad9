#include "core/methods/ksvd_config.h"

#include "core/sparse/batch_omp.h"
#include "core/sparse/pooling.h"

namespace bellbird {

ParameterTable ksvdParameters() {
    const QString frames = Text::tr("Frames");
    const QString dictionaries = Text::tr("Dictionaries");
    const QString classifier = Text::tr("Classifier");
    return {
        {.id = "frames",
         .section = frames,
         .label = Text::tr("Transform"),
         .help = Text::tr("The spectrogram has 513 bins up to 11 kHz. The constant-Q transform has 96, a quarter "
                          "tone apart, from 67 to 1047 Hz."),
         .initial = "spectrogram",
         .choices = {{"spectrogram", Text::tr("Spectrogram")}, {"cqt", Text::tr("Constant-Q")}}},
        {.id = "scaling",
         .section = frames,
         .label = Text::tr("Scaling"),
         .help = Text::tr("Each frame is scaled to unit length, which ignores loudness, or compressed to decibels, "
                          "which brings out weak partials."),
         .initial = "unit",
         .choices = {{"unit", Text::tr("Unit length")}, {"log", Text::tr("Log-compressed")}}},
        {.id = "atoms",
         .section = dictionaries,
         .label = Text::tr("Atoms per class"),
         .help = Text::tr("The size of each class's dictionary. A class with fewer frames gets one atom a frame."),
         .initial = 200.0,
         .range = Parameter::Range{1, 4096}},
        {.id = "sparsity",
         .section = dictionaries,
         .label = Text::tr("Sparsity"),
         .help = Text::tr("The most atoms that code one frame, in learning and in encoding."),
         .initial = 1.0,
         .range = Parameter::Range{1, greatestSparsity}},
        {.id = "iterations",
         .section = dictionaries,
         .label = Text::tr("Iterations"),
         .help = Text::tr("Rounds of coding the frames and updating the atoms. With 0 the first atoms stay."),
         .initial = 50.0,
         .range = Parameter::Range{0, 1000}},
        {.id = "update",
         .section = dictionaries,
         .label = Text::tr("Atom update"),
         .help = Text::tr("The exact update takes the residual's leading singular vector. The approximate one takes "
                          "one step toward it, and is faster."),
         .initial = "approximate",
         .choices = {{"approximate", Text::tr("Approximate")}, {"exact", Text::tr("Exact (SVD)")}}},
        {.id = "init",
         .section = dictionaries,
         .label = Text::tr("First atoms"),
         .help = Text::tr("Learning starts from randomly drawn training frames, or from Gaussian noise."),
         .initial = "data",
         .choices = {{"data", Text::tr("Training frames")}, {"random", Text::tr("Random vectors")}}},
        {.id = "max_frames",
         .section = dictionaries,
         .label = Text::tr("Most frames per class"),
         .help = Text::tr("A class with more frames learns from an evenly spaced sample, to bound time and memory."),
         .initial = 400000.0,
         .range = Parameter::Range{5000, 10000000}},
        {.id = "window",
         .section = classifier,
         .label = Text::tr("Texture window"),
         .help = Text::tr("Codes are summed over windows of this length, and the windows vote for the track's label."),
         .initial = 5.0,
         .range = Parameter::Range{0.5, 600, false},
         .unit = Text::tr("s")},
        {.id = "c",
         .section = classifier,
         .label = Text::tr("SVM cost C"),
         .help = Text::tr("The penalty on training errors: fixed, or chosen from 0.003 to 3 by cross-validation "
                          "inside the training part."),
         .initial = 0.3553,
         .range = Parameter::Range{0.0001, 1000, false},
         .choices = {{"auto", Text::tr("Cross-validated")}}},
        {.id = "max_windows",
         .section = classifier,
         .label = Text::tr("Exact up to"),
         .help = Text::tr("The exact SVM's memory grows with the square of a class's windows. With more, or where all "
                          "classes together would take over 1 GB, a linear form learns from all of them."),
         .initial = 1500.0,
         .range = Parameter::Range{10, 10000},
         .unit = Text::tr("windows per class")},
    };
}

KsvdConfig::KsvdConfig(const Settings& settings)
    : frames{settings.choice<TransformKind>("frames"), settings.choice<FrameScaling>("scaling")},
      dictionary{settings.count("atoms"), settings.count("sparsity"), settings.count("iterations"),
                 settings.choice<AtomUpdate>("update"), settings.choice<InitialAtoms>("init")},
      mostFramesPerClass(settings.count("max_frames")),
      windowFrames(framesPerWindow(settings.number("window"), transformOf(frames.transform).hop)),
      mostWindowsPerClass(settings.count("max_windows")),
      cost(settings.isNumber("c") ? std::optional(settings.number("c")) : std::nullopt) {}

} // namespace bellbird
