#pragma once

#include "core/document/document.h"

#include <QPointer>

namespace tilewright {

/// An edit in progress, such as a stroke or a preview. Unless committed, it leaves no trace.
class Transaction {
public:
    explicit Transaction(Document& document)
        : m_document(&document), m_map(document.map()), m_base(document.revision()) {}
    ~Transaction() {
        if (m_shown && !isStale())
            m_document->discardDraft();
    }
    Q_DISABLE_COPY_MOVE(Transaction)

    /// The working copy.
    Map& map() { return m_map; }

    /// The document has closed or changed since this began. Showing and committing then do nothing.
    bool isStale() const { return !m_document || m_document->revision() != m_base; }

    /// Goes back to the map as it was, for gestures that redraw themselves as they are dragged.
    void restart() {
        if (!isStale())
            m_map = m_document->map();
    }

    /// Puts the working copy on the canvas.
    void show() {
        m_shown = !isStale();
        if (m_shown)
            m_document->showDraft(m_map);
    }

    /// One undo step, which keeps the selection unless given another.
    void commit(const QString& label, const std::optional<Selection>& selection = std::nullopt) {
        m_shown = false;
        if (!isStale())
            m_document->commit(label, m_map, selection.value_or(m_document->selection()));
    }

private:
    QPointer<Document> m_document;
    Map m_map;
    Revision m_base;
    bool m_shown = false;
};

} // namespace tilewright
