#pragma once

#include "app/state/map_session.h"

#include <QPlainTextEdit>
#include <QPointer>

namespace tilewright {

/// The mode in which a text object is typed into, in a field that lies over it. Each key reaches
/// the map at once, and all of them are one undo step.
class TextEditing : public CanvasInput {
    Q_OBJECT

public:
    TextEditing(MapSession& session, QWidget& canvas, LayerId layer, const MapObject& object);

    void pointerPressed(MapSession& session, const CanvasPointer& pointer) override;
    QString prompt() const override;
    /// Once the mode has started.
    void focusField() { m_field->setFocus(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const MapObject* object() const;
    void store();
    void follow();
    void finish();

    MapSession& m_session;
    LayerId m_layer;
    ObjectId m_object;
    /// It grows with the text, and shrinks back no further than this.
    QSizeF m_firstSize;
    QString m_mergeKey;
    /// The object's text as it was last read or written here.
    QString m_stored;
    QPointer<QPlainTextEdit> m_field;
};

} // namespace tilewright
