#pragma once

#include "core/io/marshal/document.h"

namespace tilewright::marshal {

inline constexpr QByteArrayView signature("\x04\x08");

QByteArray shortestForm(qint64 number);

/// A prefix and the value inside it are one object.
constexpr bool isPrefix(Tag tag) {
    return tag == Tag::Extended || tag == Tag::Subclass;
}

/// When a value gets the number that links name it by: before or after what it contains.
enum class Numbering { None, Symbol, Before, After };

constexpr Numbering numberingOf(Tag tag, bool numbered) {
    if (tag == Tag::Symbol)
        return Numbering::Symbol;
    if (!numbered || tag == Tag::Nil || tag == Tag::True || tag == Tag::False ||
        tag == Tag::Integer)
        return Numbering::None;
    return tag == Tag::UserBytes ? Numbering::After : Numbering::Before;
}

/// Writes one file, numbering its links afresh.
class Writer {
public:
    explicit Writer(const Document& document) : m_document(document) {}

    [[nodiscard]] Result<QByteArray> write(const Value& root);

private:
    void writeNumber(qint64 number);
    void writeBytes(const QByteArray& bytes);
    void writeList(const std::vector<Value*>& values, int valuesPerCount);
    void writeValue(const Value& value, bool numbered = true);
    void writeContent(const Value& value);

    const Document& m_document;
    QByteArray m_bytes;
    QHash<const Value*, qsizetype> m_symbols;
    QHash<const Value*, qsizetype> m_objects;
    int m_depth = 0;
    bool m_tooDeep = false;
};

} // namespace tilewright::marshal
