#include "widgets/frame/empty_state.h"

#include "widgets/frame/theme.h"

#include <QPainter>

namespace bellbird {

namespace {

class Emblem : public QWidget {
public:
    explicit Emblem(const QString& icon) : icon_(theme::icon(icon)) { setFixedSize(84, 84); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().highlight());
        painter.drawEllipse(rect());
        icon_.paint(&painter, rect().marginsRemoved({20, 20, 20, 20}));
    }

private:
    QIcon icon_;
};

} // namespace

QWidget* emptyState(const QString& icon, const QString& title, const QString& advice,
                    std::initializer_list<parts::Item> buttons) {
    using namespace parts;
    const auto centred = [](Item item) { return row({Stretch(), item, Stretch()}); };
    QLabel* text = paragraph(advice, Tone::Quiet);
    text->setAlignment(Qt::AlignCenter);
    text->setFixedWidth(text->fontMetrics().averageCharWidth() * 68);
    QWidget* zone = panel(column({Stretch(), centred(new Emblem(icon)), centred(label(title, Tone::Title)),
                                  centred(text), centred(row(buttons)), Stretch()},
                                 18));
    zone->setObjectName("dropZone");
    return page(column({zone}));
}

} // namespace bellbird
