#include "app/gui/dictionary/atoms_tab.h"

#include "app/gui/class_bars.h"
#include "app/gui/dictionary/made_sound.h"
#include "app/gui/player.h"
#include "app/gui/task.h"
#include "core/atoms/reconstruction.h"
#include "widgets/frame/parts.h"
#include "widgets/frame/theme.h"
#include "widgets/plots/spectrum_plot.h"
#include "widgets/views/spectrum_gallery.h"
#include "widgets/views/table.h"

#include <QComboBox>

namespace bellbird::gui {

using namespace parts;

namespace {

SpectrumGallery::Tile tileOf(const Exhibit& exhibit, size_t atom, Exhibit::Order order) {
    SpectrumGallery::Tile tile{.name = QString::number(exhibit.dictionaries.numberOf(atom)),
                               .description = exhibit.nameOf(atom) + u'\n' + exhibit.useOf(atom),
                               .colour = theme::classColour(exhibit.dictionaries.classOf(atom))};
    if (exhibit.usage) {
        tile.figure = order == Exhibit::Order::MostSelective ? percentText(exhibit.usage->selectivityOf(atom))
                                                             : QLocale().toString(exhibit.usage->frames(atom)) + u'×';
    }
    exhibit.scale.appendRows(AtomSpectrum(exhibit.dictionaries, atom).added, tile.heights);
    // In decibels, small spectra all look alike; as amplitudes their peaks stand out.
    for (float& height : tile.heights) {
        height = std::pow(10.0F, height / 20);
    }
    return tile;
}

Rows momentRows(const Exhibit& exhibit, std::span<const AtomUsage::Moment> moments) {
    std::vector<std::vector<Cell>> cells;
    for (const AtomUsage::Moment& moment : moments) {
        const Instance& instance = exhibit.collection->dataset.instances[moment.track];
        Cell track = exhibit.collection->classCell(instance.label);
        track.text = toText(instance.track.path.stem());
        track.help = instance.label;
        cells.push_back({track, {clockText(moment.seconds), moment.seconds}, Cell::percent(moment.share)});
    }
    return Rows::of({Text::tr("Track"), Text::tr("Time"), Text::tr("Frames")}, std::move(cells));
}

} // namespace

AtomsTab::AtomsTab(Player& player, Task& synthesising)
    : player_(player),
      synthesising_(synthesising),
      class_(new QComboBox),
      order_(new QComboBox),
      gallery_(new SpectrumGallery(tr("Atoms"))),
      name_(line({}, Tone::Heading)),
      use_(line({}, Tone::Quiet)),
      spectrum_(new SpectrumPlot(tr("Spectrum of the atom"))),
      users_(new BarPlot(tr("Use by class"))),
      moments_(new Table(tr("Moments that use it most"))),
      usage_(panel(row({{users_->inCard(), 1}, {moments_->inCard(), 1}}))) {
    class_->setAccessibleName(tr("Dictionary"));
    class_->setToolTip(tr("The class whose atoms are shown"));
    class_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    class_->setMinimumContentsLength(10);
    order_->setAccessibleName(tr("Order of the atoms"));
    order_->addItems({tr("Most used first"), tr("Most selective first"), tr("By number")});
    order_->setToolTip(tip(tr("Use is counted in frames. An atom is selective if one class has most of its use.")));
    moments_->setToolTip(tip(tr("The second of each track in which the greatest share of frames uses the atom. Click "
                                "one, or press Enter, to hear it.")));
    QPushButton* play = button(tr("Play the atom"), [this] { playAtom(); });
    play->setIcon(theme::icon("play"));
    play->setToolTip(
        tip(tr("A steady sound with this spectrum. Enter or a double click in the gallery plays it too.")));

    QBoxLayout* choices = column({row({{class_, 1}, order_}, 6), {gallery_, 1}}, 8);
    QBoxLayout* details =
        column({row({{column({name_, use_}, 0), 1}, play}), {spectrum_->inCard(), 4}, {usage_, 5}}, 8);
    setLayout(row({split(card(tr("Atoms"), choices), 410, panel(details))}));

    connect(class_, &QComboBox::activated, this, [this] { showClass(); });
    connect(order_, &QComboBox::activated, this, [this] { showClass(); });
    connect(gallery_, &SpectrumGallery::tileChosen, this, [this](size_t index) { showAtom(shown_[index]); });
    connect(gallery_, &SpectrumGallery::tileActivated, this, &AtomsTab::playAtom);
    connect(moments_, &Table::rowActivated, this, &AtomsTab::playMoment);
    connect(moments_, &Table::rowChosen, this, [this](size_t index) { moment_ = index; });
    connect(moments_, &Table::clicked, this, [this] { playMoment(moment_); });
}

void AtomsTab::setExhibit(const SharedExhibit& exhibit) {
    exhibit_ = exhibit;
    class_->clear();
    const std::vector<QString>& classes = exhibit->dictionaries.classes();
    for (size_t label = 0; label < classes.size(); ++label) {
        // A class that only the test set has got no atoms.
        if (!exhibit->dictionaries.atomsOf(label).empty()) {
            class_->addItem(classes[label], static_cast<int>(label));
        }
    }
    order_->setVisible(exhibit->usage.has_value());
    usage_->setVisible(exhibit->usage.has_value());
    showClass();
}

void AtomsTab::choose(size_t atom) {
    class_->setCurrentIndex(class_->findData(static_cast<int>(exhibit_->dictionaries.classOf(atom))));
    showClass(atom);
}

void AtomsTab::showClass(std::optional<size_t> chosenAtom) {
    const auto order = static_cast<Exhibit::Order>(order_->currentIndex());
    shown_ = exhibit_->atomsOf(class_->currentData().toInt(), order);
    gallery_->setTiles(shown_.size(), [this, order](size_t index) { return tileOf(*exhibit_, shown_[index], order); });
    gallery_->choose(chosenAtom ? std::ranges::find(shown_, *chosenAtom) - shown_.begin() : 0);
}

void AtomsTab::showAtom(size_t atom) {
    atom_ = atom;
    name_->setText(exhibit_->nameOf(atom));
    use_->setText(exhibit_->useOf(atom));
    showSpectrum();
    showUsage();
}

void AtomsTab::showSpectrum() {
    const AtomSpectrum levels(exhibit_->dictionaries, atom_);
    PlotAxis level{tr("Level (dB)"), AtomSpectrum::floorDecibels, 2};
    for (const double decibels : {-60.0, -40.0, -20.0, 0.0}) {
        level.ticks.push_back({decibels, QLocale().toString(decibels)});
    }
    spectrum_->setCaption(levels.subtracted.empty() ? QString() : tr("Dashed: what the atom subtracts"));
    spectrum_->setSpectrum(
        {.frequency = exhibit_->scale.axis(),
         .level = level,
         .filled = exhibit_->scale.curveOf(levels.added),
         .dashed = exhibit_->scale.curveOf(levels.subtracted),
         .colour = theme::classColour(exhibit_->dictionaries.classOf(atom_)),
         .describe = [](QPointF point) {
             return tr("%L1 Hz: %L2 dB").arg(OctaveScale::hertzAt(point.x()), 0, 'f', 0).arg(point.y(), 0, 'f', 1);
         }});
}

void AtomsTab::showUsage() {
    if (const auto& usage = exhibit_->usage) {
        showClassShares(*users_, exhibit_->userNames(), usage->ratesOf(atom_), tr("Class"), tr("Share of frames (%)"));
        moments_->setRows(momentRows(*exhibit_, usage->moments(atom_)));
    }
}

void AtomsTab::playAtom() {
    const QString name = tr("Atom %1").arg(exhibit_->dictionaries.numberOf(atom_));
    synthesising_.start(tr("Making the sound"), [this, name, exhibit = exhibit_, atom = atom_](const Context& context) {
        return
            [this, made = std::make_shared<const MadeSound>(name, soundOfAtom(exhibit->dictionaries, atom, context))] {
                player_.playFrom(made->track(), 0);
                sound_ = made;
            };
    });
}

void AtomsTab::playMoment(size_t index) {
    if (const auto& usage = exhibit_->usage) {
        const AtomUsage::Moment& moment = usage->moments(atom_)[index];
        player_.playFrom(exhibit_->collection->dataset.instances[moment.track].track, moment.seconds);
    }
}

} // namespace bellbird::gui
