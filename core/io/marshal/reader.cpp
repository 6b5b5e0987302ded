#include "core/io/marshal/reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/marshal/writer.h"

namespace tilewright::marshal {

Result<Value*> Reader::read() {
    if (!m_bytes.startsWith(signature))
        return fail(ErrorCode::Malformed, Tr::tr("This is not an RPG Maker data file."), m_file);
    m_at = signature.size();
    Value* root = readValue();
    if (m_at != m_bytes.size())
        refuseAsDamaged();
    if (m_error)
        return tl::make_unexpected(*m_error);
    return root;
}

void Reader::refuse(ErrorCode code, const QString& message) {
    if (!m_error)
        m_error = Error{code, message, m_file};
}

void Reader::refuseAsDamaged() {
    if (!m_error)
        refuse(ErrorCode::Malformed,
               Tr::tr("The file is damaged or cut short at byte %1.").arg(m_at));
}

char Reader::readByte() {
    if (m_at == m_bytes.size())
        refuseAsDamaged();
    return m_error ? '\0' : m_bytes[m_at++];
}

qint64 Reader::readNumber() {
    const qsizetype start = m_at;
    const int first = static_cast<signed char>(readByte()); // NOLINT(bugprone-signed-char-misuse)
    qint64 number = first > 4 ? first - 5 : first + 5;
    if (std::abs(first) <= 4) {
        number = first < 0 ? -(qint64{1} << -8 * first) : 0;
        for (int index = 0; index < std::abs(first); ++index)
            number += qint64{static_cast<unsigned char>(readByte())} << 8 * index;
    }
    const QByteArrayView spelling = m_bytes.sliced(start, m_at - start);
    if ((spelling.size() > 1 || std::abs(first) == 5) && spelling != shortestForm(number))
        m_document.m_spellings.insert(number, spelling.toByteArray());
    return number;
}

qint64 Reader::readCount() {
    const qint64 count = readNumber();
    if (count < 0 || count > m_bytes.size() - m_at)
        refuseAsDamaged();
    return m_error ? 0 : count;
}

QByteArray Reader::readBytes(qint64 count) {
    if (count > m_bytes.size() - m_at)
        refuseAsDamaged();
    if (m_error)
        return {};
    m_at += count;
    return m_bytes.sliced(m_at - count, count).toByteArray();
}

Value* Reader::readLink(const std::vector<Value*>& earlier) {
    const qint64 index = readNumber();
    if (index < 0 || index >= std::ssize(earlier))
        refuseAsDamaged();
    return m_error ? &m_nil : earlier[index];
}

Value* Reader::readSymbol() {
    Value* symbol = readValue();
    if (symbol->tag != Tag::Symbol)
        refuseAsDamaged();
    return symbol;
}

void Reader::readPairs(std::vector<Value*>& into, bool symbolKeys) {
    for (qint64 left = readCount(); left > 0 && !m_error; --left) {
        into.push_back(symbolKeys ? readSymbol() : readValue());
        into.push_back(readValue());
    }
}

Value* Reader::readValue(bool numbered) {
    if (m_depth > limits::nesting || ++m_valueCount > maxValues) {
        refuse(ErrorCode::TooLarge,
               Tr::tr("The file nests deeper than %1 levels or holds more than %2 values.")
                   .arg(limits::nesting)
                   .arg(maxValues));
    }
    auto tag = static_cast<Tag>(readByte());
    if (m_error)
        return &m_nil;
    if (tag == Tag::SymbolLink || tag == Tag::ObjectLink)
        return readLink(tag == Tag::SymbolLink ? m_symbols : m_objects);
    const bool hasAttributes = tag == Tag::Attributes;
    if (hasAttributes)
        tag = static_cast<Tag>(readByte());

    Value* value = m_document.add({.tag = tag, .hasAttributes = hasAttributes});
    const Numbering numbering = numberingOf(tag, numbered);
    if (numbering == Numbering::Symbol)
        m_symbols.push_back(value);
    if (numbering == Numbering::Before)
        m_objects.push_back(value);
    ++m_depth;
    readContent(*value);
    if (hasAttributes)
        readPairs(value->attributes, true);
    --m_depth;
    if (numbering == Numbering::After)
        m_objects.push_back(value);
    if (numbering == Numbering::Symbol && !m_document.m_symbols.contains(value->bytes))
        m_document.m_symbols.insert(value->bytes, value);
    return value;
}

void Reader::readContent(Value& value) {
    switch (value.tag) {
    case Tag::Nil:
    case Tag::True:
    case Tag::False:
        break;
    case Tag::Integer:
        value.number = readNumber();
        break;
    case Tag::BigInteger:
        value.number = static_cast<unsigned char>(readByte());
        value.bytes = readBytes(2 * readCount());
        break;
    case Tag::UserBytes:
        value.className = readSymbol();
        [[fallthrough]];
    case Tag::Float:
    case Tag::String:
    case Tag::Symbol:
    case Tag::Class:
    case Tag::Module:
    case Tag::ClassOrModule:
        value.bytes = readBytes(readCount());
        break;
    case Tag::Regexp:
        value.bytes = readBytes(readCount());
        value.number = static_cast<unsigned char>(readByte());
        break;
    case Tag::Array:
        for (qint64 left = readCount(); left > 0 && !m_error; --left)
            value.items.push_back(readValue());
        break;
    case Tag::Hash:
    case Tag::HashWithDefault:
        readPairs(value.items, false);
        if (value.tag == Tag::HashWithDefault)
            value.items.push_back(readValue());
        break;
    case Tag::Object:
    case Tag::Struct:
        value.className = readSymbol();
        readPairs(value.items, true);
        break;
    case Tag::UserValue:
    case Tag::Data:
    case Tag::Extended:
    case Tag::Subclass:
        value.className = readSymbol();
        value.items.push_back(readValue(!isPrefix(value.tag)));
        break;
    default:
        refuseAsDamaged();
    }
}

} // namespace tilewright::marshal
