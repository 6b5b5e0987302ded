#include "core/formats/godot/scene.h"

namespace tilewright::godot {

QByteArray Node::pathTo(const Node& other) const {
    QStringList from = path == u'.' ? QStringList() : path.split(u'/');
    QStringList to = other.path.split(u'/');
    while (!from.isEmpty() && !to.isEmpty() && from.first() == to.first()) {
        from.removeFirst();
        to.removeFirst();
    }
    const QStringList steps = QStringList(from.size(), "..") + to;
    return "NodePath(" + text(steps.isEmpty() ? "." : steps.join(u'/')) + ')';
}

QByteArray Scene::idText(qsizetype number) const {
    return m_dialect.idQuote + QByteArray::number(number) + m_dialect.idQuote;
}

QByteArray Scene::addFile(const QByteArray& type, const QString& file) {
    const QByteArray id = idText(m_files.size() + 1);
    m_files.append("[ext_resource type=\"" + type + "\" path=" + text(file) + " id=" + id + "]\n");
    return "ExtResource(" + id + ')';
}

void Scene::open(QIODevice& device, const QByteArray& resourceType) {
    m_resourceType = resourceType;
    m_out = std::make_unique<TextOutput>(device);
    const QByteArray kind =
        resourceType.isEmpty() ? QByteArray("scene") : "resource type=\"" + resourceType + '"';
    out() << "[gd_" << kind << " format=" << m_dialect.format << "]\n\n" << m_files.join();
}

QByteArray Scene::beginResource(const char* type) {
    if (type == m_resourceType) {
        out() << "\n[resource]\n";
        return {};
    }
    const QByteArray id = idText(++m_resourceCount);
    out() << "\n[sub_resource type=\"" << type << "\" id=" << id << "]\n";
    return "SubResource(" + id + ')';
}

Node& Scene::addRoot(const QString& name) {
    return m_nodes.emplace_back(Node{".", "\n[node name=" + text(nodeName(name, "Map")) +
                                              " type=\"Node2D\"]\n" + m_dialect.rootSettings});
}

Node& Scene::add(Node& parent, const QString& name, const QByteArray& type) {
    return addChild(parent, nodeName(name, QString::fromLatin1(type)), " type=\"" + type + '"', {});
}

Node& Scene::addInstance(Node& parent, const QString& name, const QByteArray& scene) {
    return addChild(parent, nodeName(name, "Object"), {}, " instance=" + scene);
}

Node& Scene::addChild(Node& parent, const QString& name, const QByteArray& type,
                      const QByteArray& rest) {
    const QString taken = parent.childNames.take(name);
    return m_nodes.emplace_back(
        Node{parent.path == u'.' ? taken : parent.path + u'/' + taken,
             "\n[node name=" + text(taken) + type + " parent=" + text(parent.path) + rest + "]\n"});
}

} // namespace tilewright::godot
