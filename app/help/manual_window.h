#pragma once

#include "app/help/page_view.h"

#include <QLineEdit>
#include <QListWidget>

namespace tilewright {

/// The pages of resources/docs, with a list of them that a search narrows.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listPages();
    void search();
    void markMatches();
    void followSource(const QUrl& source);

    QLineEdit* m_query;
    QListWidget* m_pages;
    PageView* m_view;
    QString m_shownFile;
};

} // namespace tilewright
