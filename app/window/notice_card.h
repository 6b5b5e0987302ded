#pragma once

#include "app/state/notice.h"

#include <QLabel>
#include <QScrollArea>
#include <QTimer>

namespace tilewright {

/// One notice: an icon, its text, its button and a way to close it.
class NoticeCard : public QWidget {
    Q_OBJECT

public:
    NoticeCard(Notice notice, QWidget* parent);

    const Notice& notice() const { return m_notice; }
    /// Takes the size that the text needs, within `widest`. A long text scrolls.
    void fitWithin(int widest);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Notice m_notice;
    QLabel* m_text;
    QScrollArea* m_scroller;
    QTimer m_lifetime;
};

} // namespace tilewright
