#include "app/window/notice_card.h"

#include "app/widgets/controls.h"
#include "app/widgets/flat_parts.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPushButton>

namespace tilewright {

NoticeCard::NoticeCard(Notice notice, QWidget* parent)
    : QWidget(parent),
      m_notice(std::move(notice)),
      m_text(new QLabel),
      m_scroller(new QScrollArea) {
    setAccessibleName(m_notice.text);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setText(m_notice.text);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_scroller->setWidget(m_text);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->viewport()->setBackgroundRole(QPalette::Button);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(42, 8, 8, 8);
    layout->setSpacing(10);
    layout->addWidget(m_scroller);
    if (m_notice.action) {
        auto* button = new QPushButton(m_notice.actionText);
        describe(button, m_notice.actionText);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this] {
            const auto action = m_notice.action;
            emit dismissed();
            action();
        });
    }
    QToolButton* close = iconButton("close", Tr::tr("Close"));
    close->setIconSize({14, 14});
    layout->addWidget(close);
    connect(close, &QToolButton::clicked, this, &NoticeCard::dismissed);

    connect(&m_lifetime, &QTimer::timeout, this, [this] {
        if (!underMouse())
            emit dismissed();
    });
    if (m_notice.kind == NoticeKind::Info)
        m_lifetime.start(m_notice.action ? 10000 : 5000);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeCard::fitWithin(int widest) {
    constexpr int tallestText = 150;
    m_scroller->setFixedSize(0, 0);
    const int room = std::max(80, widest - layout()->sizeHint().width());
    const int width = std::min(room, m_text->fontMetrics().size(0, m_notice.text).width() + 4);
    const int height = m_text->heightForWidth(width);
    m_scroller->setVerticalScrollBarPolicy(height > tallestText ? Qt::ScrollBarAlwaysOn
                                                                : Qt::ScrollBarAlwaysOff);
    m_scroller->setFixedSize(width, std::min(tallestText, height));
    resize(layout()->sizeHint());
}

void NoticeCard::paintEvent(QPaintEvent*) {
    const ThemeColors& colors = themeColors();
    const bool info = m_notice.kind == NoticeKind::Info;
    const QColor problem = m_notice.kind == NoticeKind::Error ? colors.error : colors.warning;
    QPainter painter(this);
    flat::drawBox(painter, rect(), colors.raised,
                  info ? colors.border : mixed(colors.border, problem, 0.6F), 8);
    paintIcon(painter, {12, 0, 20, height()}, info ? "info" : "warning",
              info ? colors.accent : problem);
}

} // namespace tilewright
