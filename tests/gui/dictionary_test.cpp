#include "app/gui/player.h"
#include "core/audio/decode.h"
#include "core/experiment/model.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/songs.h"
#include "widgets/plots/bar_plot.h"
#include "widgets/plots/heat_map.h"
#include "widgets/plots/raster_plot.h"
#include "widgets/plots/spectrum_plot.h"
#include "widgets/views/spectrum_gallery.h"
#include "widgets/views/table.h"

#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace bellbird::test {

namespace {

/// Each class is one steady tone, so that what its atoms must be is known.
class DictionaryBrowser : public Window {
protected:
    DictionaryBrowser() {
        writeSong(tones / "high/long.flac", sineWave(880, 2));
        writeSong(tones / "low/plain.flac", sineWave(220, 2));
        writeSong(tones / "low/soft.flac", sineWave(220, 1, 0.1));
        for (const auto& [key, value] : {std::pair("atoms", "1"), {"iterations", "2"}, {"window", "0.5"}}) {
            experiment.settings.set(key, value);
        }
        experiment.sources.data = {tones};
    }

    void turnToBrowser() {
        click("Explore");
        chooseTab("Dictionaries");
    }

    void learn() {
        drop({tones});
        workbench.setExperiment(experiment);
        turnToBrowser();
        click("Learn dictionaries");
    }

    double peakHertz() {
        return std::exp2(
            std::ranges::max(the<SpectrumPlot>("Spectrum of the atom").spectrum().filled, {}, &QPointF::y).x());
    }

    const Track& playing() { return window.findChild<gui::Player*>()->track(); }

    /// From its zero crossings.
    double playingHertz() {
        const Recording sound = decodeRecording(playing().path);
        size_t rises = 0;
        for (size_t index = 1; index < sound.samples.size(); ++index) {
            rises += sound.samples[index - 1] < 0 && sound.samples[index] >= 0 ? 1 : 0;
        }
        return rises / sound.seconds();
    }

    std::filesystem::path tones = scratch / "tones";
    Experiment experiment = presetNamed("ksvd").experiment();
};

TEST_F(DictionaryBrowser, ShowsAndPlaysEachClassesAtomsWithTheirUsersAndMoments) {
    learn();
    EXPECT_TRUE(contains(visibleText(), "Atoms per class: 1"));
    EXPECT_NEAR(peakHertz(), 880, 11);
    choose("Dictionary", "low");
    EXPECT_TRUE(contains(visibleText(), "low, atom 1"));
    EXPECT_NEAR(peakHertz(), 220, 11);
    const auto& bars = the<BarPlot>("Use by class").bars();
    EXPECT_EQ(bars.at(0).parts[0].height, 0);
    EXPECT_EQ(bars.at(1).parts[0].height, 100);

    QTest::keyClick(&the<SpectrumGallery>("Atoms"), Qt::Key_Return);
    settle();
    EXPECT_NEAR(playingHertz(), 220, 15);

    auto& moments = the<Table>("Moments that use it most");
    ASSERT_EQ(moments.model()->rowCount(), 2);
    QTest::mouseClick(moments.viewport(), Qt::LeftButton, {},
                      moments.visualRect(moments.model()->index(1, 0)).center());
    EXPECT_EQ(playing().path.filename(), "soft.flac");
}

TEST_F(DictionaryBrowser, OrdersTheGalleryAndLeadsFromTheOverviewToAnAtom) {
    tones = writeSongs(scratch / "songs", {"bass", "treble"}, 3);
    experiment.settings.set("atoms", "6");
    learn();
    auto& gallery = the<SpectrumGallery>("Atoms");
    ASSERT_EQ(gallery.model()->rowCount(), 6);
    std::vector<double> uses;
    for (size_t tile = 0; tile < 6; ++tile) {
        gallery.choose(tile);
        uses.push_back(the<BarPlot>("Use by class").bars().at(0).parts[0].height);
    }
    EXPECT_GT(uses.front(), uses.back());
    choose("Order of the atoms", "By number");
    QTest::keyClick(&gallery, Qt::Key_Right);
    EXPECT_TRUE(contains(visibleText(), "bass, atom 2"));

    chooseTab("Overview");
    EXPECT_GT(the<HeatMap>("Use of each dictionary (%)").cells().at(1).at(1).value_or(HeatMap::Cell()).heat, 0.9);
    QWidget* canvas = the<RasterPlot>("All dictionaries").canvas();
    QTest::mouseClick(canvas, Qt::LeftButton, {}, {canvas->width() * 3 / 4, canvas->height() / 2});
    EXPECT_TRUE(contains(visibleText(), "treble, atom"));
}

TEST_F(DictionaryBrowser, RebuildsTracksAndAnyStretchOfAnotherSong) {
    learn();
    chooseTab("Reconstruction");
    EXPECT_TRUE(contains(visibleText(), "Error 0.0 %"));
    EXPECT_TRUE(contains(visibleText(), "learnt from this track too"));
    click("Play the reconstruction");
    EXPECT_NE(playing().path.filename(), "long.flac");
    EXPECT_NEAR(playingHertz(), 880, 15);
    click("Play the original");
    EXPECT_EQ(playing().path.filename(), "long.flac");

    std::vector<float> song = sineWave(3000, 10);
    song.append_range(sineWave(220, 40));
    writeSong(scratch / "other.flac", song);
    answeringDialogs({scratch / "other.flac"}, [this] { click("Another song…"); });
    EXPECT_TRUE(contains(visibleText(), "learnt without this file"));
    EXPECT_NEAR(the<BarPlot>("Error over time").bars().front().parts[0].height, 100, 1);
    const double unknownTone = std::log2(3000);
    EXPECT_GT(the<RasterPlot>("Original").raster().valueAt(5, unknownTone), -15);
    EXPECT_LT(the<RasterPlot>("Reconstruction").raster().valueAt(5, unknownTone), -60);

    the<QSpinBox>("Start of the excerpt").stepUp();
    settle();
    EXPECT_EQ(the<RasterPlot>("Reconstruction").raster().horizontal.from, 10);
    EXPECT_TRUE(contains(visibleText(), "Error 0.0 %"));
}

TEST_F(DictionaryBrowser, AModelShowsItsAtomsAloneAndTheirUseOnceACollectionIsOpen) {
    experiment.settings.set("frames", "cqt");
    Model::train(experiment, Cache(), Context()).model.save(scratch / "tones.bellbird");
    turnToBrowser();
    EXPECT_FALSE(the<QPushButton>("Learn dictionaries").isEnabled());
    answeringDialogs({sourceFile("resources/genres.bellbird")}, [this] { click("Open a K-SVD model…"); });
    EXPECT_TRUE(contains(visibleText(), "only a K-SVD model has dictionaries"));

    answeringDialogs({scratch / "tones.bellbird"}, [this] { click("Open a K-SVD model…"); });
    EXPECT_TRUE(contains(visibleText(), "Open a collection of audio"));
    click("Play the atom");
    EXPECT_NEAR(playingHertz(), 880, 15);

    drop({tones});
    turnToBrowser();
    EXPECT_EQ(rowsOf("Moments that use it most").size(), 1);
}

TEST_F(DictionaryBrowser, AnotherCollectionTakesTheLearntAtomsAway) {
    learn();
    drop({writeSongs(scratch / "songs", {"bass", "treble"}, 2)});
    turnToBrowser();
    EXPECT_TRUE(contains(visibleText(), "See and hear the atoms"));
}

} // namespace

} // namespace bellbird::test
