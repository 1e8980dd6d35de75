"""The usual baseline: tf-idf on words and pairs of words, and a linear SVM for each category."""

from peer import clock, serve

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC


def predict(training, tests):
    labels = MultiLabelBinarizer()
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
        OneVsRestClassifier(LinearSVC(class_weight="balanced", random_state=1)),
    )
    with clock():
        model.fit([row["text"] for row in training], labels.fit_transform([row["categories"] for row in training]))
    return labels.inverse_transform(model.predict([row["text"] for row in tests]))


serve(lambda splits: [predict(split["training"], split["tests"]) for split in splits])
