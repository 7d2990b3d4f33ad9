#include "widgets/frame/notice.h"

#include "widgets/frame/parts.h"
#include "widgets/frame/theme.h"

#include <QPainter>

namespace bellbird {

Notice::Notice(Closing closing) : text_(parts::paragraph()) {
    QBoxLayout* layout = parts::row({{text_, 1}});
    layout->setContentsMargins(12, 7, 8, 7);
    if (closing == Closing::ByUser) {
        layout->addWidget(parts::iconButton("close", tr("Dismiss"), [this] { say(kind_, {}); }), 0, Qt::AlignTop);
    }
    setLayout(layout);
    hide();
}

void Notice::say(Kind kind, const QString& message) {
    kind_ = kind;
    text_->setText(message);
    setVisible(!message.isEmpty());
    update();
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    const std::array<QColor, 3> colours{palette().accent().color(), QColor(0xe69f00), QColor(0xd9483b)};
    const QColor& colour = colours[std::to_underlying(kind_)];
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::blend(palette().base().color(), colour, 0.55));
    painter.setBrush(theme::blend(palette().base().color(), colour, 0.14));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace bellbird
