#include "app/widgets/search_popup.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>

namespace tilewright {

std::optional<int> rankOfMatch(const QString& name, const QString& more, const QString& query) {
    const auto holdsEveryWord = [words = query.split(u' ')](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (name.startsWith(query, Qt::CaseInsensitive))
        return name.size() == query.size() ? 0 : 1;
    if (holdsEveryWord(name))
        return 2;
    return holdsEveryWord(more) ? std::optional(3) : std::nullopt;
}

SearchPopup::SearchPopup(QWidget* window, const QString& prompt, const QString& listName,
                         int columns)
    : QDialog(window, Qt::Popup), m_query(filterField(prompt)), m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setAccessibleName(listName);
    m_list->setColumnCount(columns);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setIconSize({16, 16});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(120);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    auto* layout = new QVBoxLayout(frame);
    layout->addWidget(m_query);
    layout->addWidget(m_list);
    (new QVBoxLayout(this))->addWidget(frame);
    this->layout()->setContentsMargins({});
    resize(580, 390);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 70)));

    connect(m_query, &QLineEdit::textChanged, this, &SearchPopup::listMatches);
    connect(m_list, &QTreeWidget::itemClicked, this, &SearchPopup::choose);
    m_query->setFocus();
}

void SearchPopup::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return choose(m_list->currentItem());
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return QDialog::keyPressEvent(event);
    const int row = m_list->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1);
    if (QTreeWidgetItem* next = m_list->topLevelItem(row); next && !next->isDisabled())
        m_list->setCurrentItem(next);
}

void SearchPopup::choose(const QTreeWidgetItem* item) {
    if (!item || item->isDisabled())
        return;
    run(*item);
    accept();
}

} // namespace tilewright
