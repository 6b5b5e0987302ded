#include "app/canvas/text_editing.h"

#include "core/base/tr.h"
#include "core/edit/objects/objects.h"
#include "core/model/find_by_id.h"
#include "core/render/text_drawing.h"

#include <QApplication>
#include <QKeyEvent>
#include <QUuid>

namespace tilewright {

TextEditing::TextEditing(MapSession& session, QWidget& canvas, LayerId layer,
                         const MapObject& object)
    : m_session(session),
      m_layer(layer),
      m_object(object.id),
      m_firstSize(object.size),
      m_mergeKey(QUuid::createUuid().toString()),
      m_stored(object.text),
      m_field(new QPlainTextEdit(object.text, &canvas)) {
    m_field->setAccessibleName(Tr::tr("Text"));
    m_field->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_field->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_field->setLineWrapMode(object.textStyle.wrap ? QPlainTextEdit::WidgetWidth
                                                   : QPlainTextEdit::NoWrap);
    m_field->selectAll();
    m_field->installEventFilter(this);
    connect(m_field, &QPlainTextEdit::textChanged, this, &TextEditing::store);
    connect(&session.document(), &Document::historyChanged, this, &TextEditing::follow);
    connect(&session.viewport(), &Viewport::changed, this, &TextEditing::follow);
    connect(this, &CanvasInput::ended, this, &TextEditing::finish);
    follow();
    m_field->show();
}

const MapObject* TextEditing::object() const {
    return findById(objectsOn(m_session.map(), m_layer), m_object);
}

QString TextEditing::prompt() const {
    return Tr::tr("Enter finishes. Shift+Enter starts a new line.");
}

void TextEditing::store() {
    if (std::exchange(m_stored, m_field->toPlainText()) == m_stored)
        return;
    const auto retype = [this](MapObject& text) {
        text.text = m_stored;
        text.size = m_firstSize;
        text.size = sizeToShowText(text);
    };
    m_session.document().edit(
        Tr::tr("Edit Text"), [&](Map& map) { editObjects(map, m_layer, {m_object}, retype); },
        m_mergeKey);
}

void TextEditing::follow() {
    const MapObject* text = object();
    // Undo, or another program, has changed it.
    if (!text || text->text != m_stored)
        return m_session.endMode();
    constexpr double smallestFont = 12;
    constexpr double largestFont = 96;
    const double ownSize = std::max(text->textStyle.pixelSize, 1);
    const double scale =
        std::clamp(ownSize * m_session.viewport().zoom(), smallestFont, largestFont) / ownSize;
    QFont font = fontOf(text->textStyle);
    font.setPixelSize(qRound(ownSize * scale));
    if (font != m_field->font())
        m_field->setFont(font);
    const int border = qRound(m_field->document()->documentMargin()) + m_field->frameWidth();
    const QRectF room = m_field->parentWidget()->rect();
    QRectF box(m_session.layerToWidget(m_layer).map(text->bounds().topLeft()) -
                   QPointF(border, border),
               (text->size * scale + QSizeF(2 * border + font.pixelSize() / 2.0, 2 * border + 4))
                   .boundedTo(room.size()));
    box.moveTo(qBound(0.0, box.x(), room.width() - box.width()),
               qBound(0.0, box.y(), room.height() - box.height()));
    m_field->setGeometry(box.toAlignedRect());
}

void TextEditing::finish() {
    m_session.document().disconnect(this);
    m_session.viewport().disconnect(this);
    m_field->removeEventFilter(this);
    if (m_field->hasFocus())
        m_field->parentWidget()->setFocus();
    m_field->hide();
    m_field->deleteLater();
    if (const MapObject* text = object(); text && text->text.isEmpty())
        m_session.document().edit(
            Tr::tr("Edit Text"), [this](Map& map) { removeObjects(map, m_layer, {m_object}); },
            m_mergeKey);
}

void TextEditing::pointerPressed(MapSession& session, const CanvasPointer& /*pointer*/) {
    session.endMode();
}

bool TextEditing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
        if (isEnter && key.modifiers().testFlag(Qt::ShiftModifier))
            m_field->insertPlainText(QStringLiteral("\n"));
        else if (isEnter || key.key() == Qt::Key_Escape)
            m_session.endMode();
        return isEnter || key.key() == Qt::Key_Escape;
    }
    // A click on the canvas ends it as a press, so that the tool does not get that too.
    if (const QWidget* focused = QApplication::focusWidget();
        event->type() == QEvent::FocusOut && focused && !focused->isAncestorOf(m_field) &&
        static_cast<const QFocusEvent*>(event)->reason() == Qt::MouseFocusReason)
        m_session.endMode();
    return false;
}

} // namespace tilewright
