"""Tiny random backbones with real tokenizer classes, so that the tests need no network."""

import io
import json
import re
import string
from pathlib import Path

import sentencepiece
import torch
import transformers as hf

ROOT = Path(__file__).parents[1]
CHARACTERS = string.ascii_letters + string.digits + string.punctuation


def read_words():
    sources = [ROOT / "examples" / "assistant.csv", *(ROOT / "templates").glob("*/*.jinja")]
    return sorted(set(re.findall(r"[A-Za-z]{2,}", " ".join(path.read_text() for path in sources) + " Other none")))


def save_backbones(directory):
    words = read_words()
    unigram = [(f"▁{word}", -1.0) for word in words] + [(token, -5.0) for token in "▁" + CHARACTERS]
    wordpiece = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *CHARACTERS, *(f"##{c}" for c in CHARACTERS)]
    roberta_special_tokens = [(token, 0.0) for token in ("<s>", "<pad>", "</s>", "<unk>")]

    t5_tokenizer = hf.T5Tokenizer([("<pad>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), *unigram], extra_ids=0)
    bart_tokenizer = hf.RobertaTokenizer().train_new_from_iterator([[f" {word} {word}" for word in words]], 1500)
    t5 = {"d_model": 48, "d_kv": 12, "d_ff": 96, "num_layers": 2, "num_heads": 4, "decoder_start_token_id": 0}
    bert = {"hidden_size": 48, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 96}
    bart = {"d_model": 48, "init_std": 0.15}
    for side in ("encoder", "decoder"):
        bart |= {f"{side}_layers": 1, f"{side}_attention_heads": 4, f"{side}_ffn_dim": 96}
    bart |= {f"{role}_token_id": getattr(bart_tokenizer, f"{role}_token_id") for role in ("bos", "eos", "pad")}
    bart["decoder_start_token_id"] = bart_tokenizer.eos_token_id
    backbones = {
        "t5": (hf.T5ForConditionalGeneration, t5_tokenizer, t5 | {"feed_forward_proj": "gated-gelu"}),
        "t5-relu": (hf.T5ForConditionalGeneration, t5_tokenizer, t5),
        "mt5": (hf.MT5ForConditionalGeneration, t5_tokenizer, t5),
        "bart": (hf.BartForConditionalGeneration, bart_tokenizer, bart),
        "bert": (hf.BertModel, hf.BertTokenizer({token: index for index, token in enumerate(wordpiece)}), bert),
        "xlm-roberta": (hf.XLMRobertaModel, hf.XLMRobertaTokenizer([*roberta_special_tokens, *unigram]), bert),
    }
    for name, (model_class, tokenizer, sizes) in backbones.items():
        torch.manual_seed(0)
        model = model_class(model_class.config_class(vocab_size=len(tokenizer), **sizes))
        if name == "bart":
            model.generation_config.no_repeat_ngram_size = 3  # As in bart-base.
        model.save_pretrained(directory / name)
        tokenizer.save_pretrained(directory / name)
    return {name: directory / name for name in backbones}


def save_backbone_family(family, directory):
    """Save a backbone of a family that `save_backbones` lacks, with the special tokens of its public checkpoints."""
    directory.mkdir(parents=True)
    tokenizer = _build_tokenizer(family, directory)
    model_type = {"byt5": "t5", "nllb": "m2m_100", "mbart50": "mbart"}.get(family, family)
    sizes = {"vocab_size": max(len(tokenizer), tokenizer.vocab_size + 110)}  # M2M100 appends its language codes.
    sizes |= {f"{role}_token_id": getattr(tokenizer, f"{role}_token_id") for role in ("bos", "eos", "pad")}
    if family == "roberta":
        sizes |= {"hidden_size": 48, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 96}
    elif model_type.endswith("t5"):
        sizes |= {"d_model": 48, "d_kv": 12, "d_ff": 96, "num_layers": 1, "num_heads": 4, "decoder_start_token_id": 0}
    else:
        start_role = {"marian": "pad", "pegasus": "pad", "blenderbot": "bos"}.get(family, "eos")
        sizes["decoder_start_token_id"] = None if family == "mbart" else sizes[f"{start_role}_token_id"]
        sizes |= {"d_model": 48, "init_std": 0.15, "max_position_embeddings": 128}
        for side in ("encoder", "decoder"):
            sizes |= {
                f"{side}_layers": 1,
                f"{side}_attention_heads": 4,
                f"{side}_ffn_dim": 96,
                f"{side}_layerdrop": 0.0,
            }
    torch.manual_seed(0)
    model_class = hf.AutoModel if family == "roberta" else hf.AutoModelForSeq2SeqLM
    model_class.from_config(hf.AutoConfig.for_model(model_type, **sizes)).save_pretrained(directory)
    tokenizer.save_pretrained(directory)
    return directory


def _build_tokenizer(family, directory):
    words = read_words()
    unigram = [(f"▁{word}", -1.0) for word in words] + [(token, -5.0) for token in "▁" + CHARACTERS]
    special_tokens = ["<s>", "<pad>", "</s>", "<unk>"]
    match family:
        case "byt5":
            return hf.ByT5Tokenizer()
        case "umt5" | "longt5":
            return hf.T5Tokenizer([("<pad>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), *unigram], extra_ids=0)
        case "pegasus":
            prefix = [(token, 0.0) for token in ("<pad>", "</s>", "<mask_1>", "<mask_2>", "<unk>")]
            return hf.PegasusTokenizer([*prefix, *unigram], offset=2)
        case "mbart" | "mbart50":
            tokenizer_class = hf.MBartTokenizer if family == "mbart" else hf.MBart50Tokenizer
            return tokenizer_class([*((token, 0.0) for token in special_tokens), *unigram])
        case "nllb":
            tokens = [*special_tokens, "▁", *CHARACTERS]
            return hf.NllbTokenizer({token: index for index, token in enumerate(tokens)}, [])
        case "m2m_100" | "marian":
            model = io.BytesIO()
            sentencepiece.SentencePieceTrainer.train(
                sentence_iterator=iter([*words, *CHARACTERS]), model_writer=model, vocab_size=300,
                model_type="bpe", character_coverage=1.0, minloglevel=2, num_threads=1,
            )  # fmt: skip
            processor = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
            tokens = [*special_tokens, *map(processor.id_to_piece, range(3, len(processor)))]
            model_path, vocab_path = directory.with_suffix(".spm"), directory.with_suffix(".json")
            model_path.write_bytes(model.getvalue())
            vocab_path.write_text(json.dumps({token: index for index, token in enumerate(tokens)}))
            if family == "marian":
                return hf.MarianTokenizer(str(model_path), str(model_path), str(vocab_path))
            return hf.M2M100Tokenizer(str(vocab_path), str(model_path))
    tokenizer = hf.BlenderbotTokenizer() if family == "blenderbot" else hf.RobertaTokenizer()
    return tokenizer.train_new_from_iterator([[f" {word} {word}" for word in words]], 1500)
