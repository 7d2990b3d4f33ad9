#include "app/gui/dictionary/overview_tab.h"

#include "core/atoms/reconstruction.h"
#include "widgets/frame/parts.h"
#include "widgets/frame/theme.h"
#include "widgets/plots/heat_map.h"
#include "widgets/plots/raster_plot.h"

namespace bellbird::gui {

namespace {

constexpr size_t mostColumns = 20000;

struct Picture {
    explicit Picture(const SharedExhibit& exhibit) {
        const std::vector<QString>& classes = exhibit->dictionaries.classes();
        for (size_t label = 0; label < classes.size(); ++label) {
            const auto first = static_cast<double>(columns.size());
            columns.append_range(exhibit->atomsOf(label, Exhibit::Order::MostUsed) |
                                 std::views::take(mostColumns / classes.size()));
            bands.push_back({first, static_cast<double>(columns.size()), classes[label], theme::classColour(label)});
        }
        raster = {.horizontal = {exhibit->usage ? Text::tr("Atoms by class, the most used first")
                                                : Text::tr("Atoms by class"),
                                 0, static_cast<double>(columns.size())},
                  .vertical = exhibit->scale.axis(),
                  .level = {Text::tr("Level (dB)"), AtomSpectrum::floorDecibels, 0},
                  .rows = exhibit->scale.rows(),
                  .describe = [exhibit, atoms = columns](QPointF point, double level) {
                      return Text::tr("Atom %1, %L2 Hz: %L3 dB")
                          .arg(exhibit->dictionaries.numberOf(atomAt(atoms, point)))
                          .arg(OctaveScale::hertzAt(point.y()), 0, 'f', 0)
                          .arg(level, 0, 'f', 0);
                  }};
        for (const size_t atom : columns) {
            exhibit->scale.appendRows(AtomSpectrum(exhibit->dictionaries, atom).added, raster.values);
        }
    }

    static size_t atomAt(std::span<const size_t> atoms, QPointF point) {
        return atoms[static_cast<size_t>(std::clamp(point.x(), 0.0, atoms.size() - 1.0))];
    }

    std::vector<size_t> columns;
    std::vector<RasterPlot::Band> bands;
    Raster raster;
};

HeatMap::Cells shareCells(const Exhibit& exhibit) {
    const std::vector<QString> users = exhibit.userNames();
    HeatMap::Cells cells(users.size());
    for (size_t user = 0; exhibit.usage && user < users.size(); ++user) {
        const std::vector<double> shares = exhibit.usage->sharesOfDictionaries(user, exhibit.dictionaries);
        for (size_t owner = 0; owner < shares.size(); ++owner) {
            cells[user].emplace_back(HeatMap::Cell{
                QLocale().toString(100 * shares[owner], 'f', 0), shares[owner],
                Text::tr("%1 takes %2 of its atoms from the dictionary of %3")
                    .arg(users[user], percentText(shares[owner]), exhibit.dictionaries.classes()[owner])});
        }
    }
    return cells;
}

} // namespace

OverviewTab::OverviewTab()
    : picture_(new RasterPlot(tr("All dictionaries"))),
      shares_(new HeatMap(tr("Use of each dictionary (%)"))),
      sharesCard_(shares_->inCard()) {
    setLayout(parts::row({{picture_->inCard(), 3}, {sharesCard_, 2}}));
    connect(picture_, &Plot::clicked, this,
            [this](QPointF point) { emit atomChosen(Picture::atomAt(columns_, point)); });
}

std::function<void()> OverviewTab::prepare(const SharedExhibit& exhibit) {
    return [this, exhibit, made = std::make_shared<Picture>(exhibit), cells = shareCells(*exhibit)] {
        columns_ = std::move(made->columns);
        picture_->setRaster(std::move(made->raster));
        picture_->setBands(std::move(made->bands));
        sharesCard_->setVisible(!cells.empty());
        if (!cells.empty()) {
            shares_->setCaption(exhibit->modelFile.empty() ? tr("The atoms were learnt from these tracks") : QString());
            shares_->setCells(PlotAxis::ofNames(tr("Dictionary"), exhibit->dictionaries.classes()),
                              PlotAxis::ofNames(tr("Class of the tracks"), exhibit->userNames()), cells);
        }
    };
}

} // namespace bellbird::gui
