#include "app/window/notice_board.h"

#include <QEvent>

namespace tilewright {

NoticeBoard::NoticeBoard(QWidget& host) : QObject(&host), m_host(host) {
    host.installEventFilter(this);
}

void NoticeBoard::show(const Notice& notice) {
    removeIf([&](const NoticeCard& card) {
        return (card.notice().text == notice.text && card.notice().session == notice.session) ||
               (!notice.key.isEmpty() && card.notice().key == notice.key);
    });
    auto* added = new NoticeCard(notice, &m_host);
    m_cards.append(added);
    connect(added, &NoticeCard::dismissed, this, [this, added] {
        removeIf([added](const NoticeCard& card) { return &card == added; });
    });
    arrange();
}

void NoticeBoard::withdraw(const QString& key) {
    removeIf([&](const NoticeCard& card) { return card.notice().key == key; });
}

void NoticeBoard::showOnlyThoseOf(const QObject* session) {
    m_session = session;
    arrange();
}

void NoticeBoard::dropThoseOf(const QObject* session) {
    removeIf([session](const NoticeCard& card) { return card.notice().session == session; });
}

bool NoticeBoard::isAtHand(const Notice& notice) const {
    return !notice.session || notice.session == m_session;
}

QList<Notice> NoticeBoard::notices() const {
    QList<Notice> notices;
    for (const NoticeCard* card : m_cards) {
        if (isAtHand(card->notice()))
            notices.append(card->notice());
    }
    return notices;
}

bool NoticeBoard::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

void NoticeBoard::removeIf(const std::function<bool(const NoticeCard&)>& unwanted) {
    for (NoticeCard* card : QList(m_cards)) {
        if (unwanted(*card)) {
            m_cards.removeOne(card);
            card->hide();
            card->deleteLater();
        }
    }
    arrange();
}

// Those that would cover the upper half wait until newer ones are closed.
void NoticeBoard::arrange() {
    constexpr int margin = 24;
    int bottom = m_host.height() - margin;
    for (NoticeCard* card : QList(m_cards.rbegin(), m_cards.rend())) {
        if (!isAtHand(card->notice())) {
            card->hide();
            continue;
        }
        card->fitWithin(std::min(640, m_host.width() - 2 * margin));
        card->setVisible(bottom == m_host.height() - margin || bottom > m_host.height() / 2);
        card->move((m_host.width() - card->width()) / 2, bottom - card->height());
        card->raise();
        bottom -= card->height() + 6;
    }
}

} // namespace tilewright
