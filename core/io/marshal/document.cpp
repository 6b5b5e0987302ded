#include "core/io/marshal/document.h"

#include "core/io/marshal/reader.h"
#include "core/io/marshal/writer.h"

namespace tilewright::marshal {

Value* Value::field(QByteArrayView name) const {
    for (std::size_t key = 0; tag == Tag::Object && key < items.size(); key += 2) {
        if (items[key]->bytes == name)
            return items[key + 1];
    }
    return nullptr;
}

void Value::setField(QByteArrayView name, Value* value) {
    for (std::size_t key = 0; tag == Tag::Object && key < items.size(); key += 2) {
        if (items[key]->bytes == name)
            items[key + 1] = value;
    }
}

Result<Document> Document::read(QByteArrayView bytes, const QString& file) {
    Document document;
    TW_ASSIGN(document.m_root, Reader(document, bytes, file).read());
    return document;
}

Result<QByteArray> Document::write() const {
    return Writer(*this).write(*m_root);
}

Value* Document::symbol(const QByteArray& name) {
    Value*& known = m_symbols[name];
    if (!known)
        known = add({.tag = Tag::Symbol, .bytes = name});
    return known;
}

Value* Document::string(const QString& text, bool withEncoding) {
    Value* value = add({.tag = Tag::String, .hasAttributes = withEncoding, .bytes = text.toUtf8()});
    if (withEncoding)
        value->attributes = {symbol("E"), add({.tag = Tag::True})};
    return value;
}

Result<Value*> Document::copyOf(const Value& value) {
    TW_ASSIGN(const QByteArray bytes, Writer(*this).write(value));
    return adopt(bytes);
}

Result<Value*> Document::adopt(QByteArrayView bytes) {
    const std::size_t first = m_values.size();
    TW_ASSIGN(Value* const copy, Reader(*this, bytes, {}).read());
    const auto share = [this](Value*& part) {
        if (part && part->tag == Tag::Symbol && !part->hasAttributes)
            part = m_symbols.value(part->bytes, part);
    };
    for (std::size_t index = first; index < m_values.size(); ++index) {
        share(m_values[index].className);
        std::ranges::for_each(m_values[index].items, share);
        std::ranges::for_each(m_values[index].attributes, share);
    }
    return copy;
}

} // namespace tilewright::marshal
